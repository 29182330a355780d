package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Pilot;
import dev.houserules.dodger.Reflexes;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A pilot as a scenario names it. The idle one has no reflexes. */
public record NamedPilot(String name, Optional<Reflexes> reflexes) {
    static final List<NamedPilot> MODELS =
            List.of(of("novice", Reflexes.NOVICE), of("average", Reflexes.AVERAGE), of("expert", Reflexes.EXPERT));

    private static final Key<Integer> REACTION =
            Key.of("reaction-ms", ValueReaders.whole(0, 10_000), "How old its picture of the screen is.");
    private static final Key<Integer> JITTER = Key.of(
            "jitter-ms",
            ValueReaders.whole(0, 10_000),
            "The standard deviation of its timing error. The default is 0.");
    private static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "What the odds call it.");

    static final ValueReader<NamedPilot> TYPE = ValueReaders.wordOrMap(
            ValueReaders.keyword(
                    Stream.concat(Stream.of(new NamedPilot("idle", Optional.empty())), MODELS.stream())
                            .toList(),
                    NamedPilot::name),
            Form.of("a pilot", REACTION, JITTER, NAME).requiring(REACTION).map(fields -> {
                Reflexes reflexes = new Reflexes(
                        fields.get(REACTION).orElse(0), fields.get(JITTER).orElse(0));
                return of(
                        fields.get(NAME)
                                .map(Node.Scalar::text)
                                .orElse(reflexes.reactionMs() + "/" + reflexes.jitterMs()),
                        reflexes);
            }));

    private static NamedPilot of(String name, Reflexes reflexes) {
        return new NamedPilot(name, Optional.of(reflexes));
    }

    Pilot start(Chance chance) {
        return reflexes.isPresent() ? reflexes.get().pilot(chance) : Pilot.IDLE;
    }
}
