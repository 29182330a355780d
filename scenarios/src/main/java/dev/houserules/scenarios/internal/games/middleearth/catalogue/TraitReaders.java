package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.util.Optional;

/** Reads the numbers and chances of species, items and gems. */
final class TraitReaders {
    private static final int MAX_VALUE = 100_000;

    static final ValueReader<Integer> SIGNED = ValueReaders.whole(-MAX_VALUE, MAX_VALUE);

    /** Percentage points to add. They need a %, because -0.5 or 1 could be meant in two ways. */
    static final ValueReader<Double> POINTS =
            ValueReader.of(() -> Schemas.of("type", "string", "pattern", "% *$"), TraitReaders::points);

    private static final Key<Integer> STUDIED_ATTACK = Key.of("attack", SIGNED, "The gain in attack.");
    private static final Key<Integer> STUDIED_DEFENSE = Key.of("defense", SIGNED, "Taken off each blow received.");

    static final ValueReader<Species.Study> STUDY = Form.of("study", STUDIED_ATTACK, STUDIED_DEFENSE)
            .map(gain -> new Species.Study(
                    gain.get(STUDIED_ATTACK).orElse(0),
                    gain.get(STUDIED_DEFENSE).orElse(0)));

    private TraitReaders() {}

    /** A chance from some percentage up to 100%, written as 80%, 80 or 0.8. */
    static ValueReader<Double> chanceFrom(int leastPercent) {
        return ValueReader.of(
                () -> Schemas.type("number", "string"),
                (node, what, faults) -> probability(node, what, faults)
                        .flatMap(chance -> within(leastPercent, chance, node, what, faults)));
    }

    private static Optional<Double> probability(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        if (text.equals("1")) {
            faults.warn(node, "a `" + what + "` of 1 is taken as 100%; write 100% or 1% to be clear");
        }
        Optional<Double> chance = ValueReaders.beforePercent(text)
                .map(number -> (text.endsWith("%") || number.compareTo(BigDecimal.ONE) > 0
                                ? number.movePointLeft(2)
                                : number)
                        .doubleValue());
        return chance.isPresent() ? chance : ValueReaders.wrong(node, what, "a chance such as 80%", faults);
    }

    private static Optional<Double> points(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        Optional<BigDecimal> points = text.endsWith("%") ? ValueReaders.beforePercent(text) : Optional.empty();
        return points.isPresent()
                ? within(-100, points.get().movePointLeft(2).doubleValue(), node, what, faults)
                : ValueReaders.wrong(node, what, "percentage points with a % sign, such as 5% or -10%", faults);
    }

    private static Optional<Double> within(int leastPercent, double chance, Node node, String what, Faults faults) {
        return chance >= leastPercent / 100.0 && chance <= 1
                ? Optional.of(chance)
                : faults.refuse(
                        node,
                        Fault.LIMIT,
                        node.calledAs(what) + " is limited to " + leastPercent + "% to 100%, not " + node.shown());
    }
}
