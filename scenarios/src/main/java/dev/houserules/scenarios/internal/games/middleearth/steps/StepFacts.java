package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts of a step: its own, and those of every character just after it. */
public record StepFacts(StepResult step, int index, CastHistory history) {
    static final Facts<StepFacts> OF_ANY = Facts.<StepFacts>of("this step")
            .withLabel("step", facts -> Optional.of(facts.step.summary()))
            .with("alive", FactTypes.list(CastFacts.NAME), facts -> facts.history.aliveAfter(facts.index))
            .with("characters", CastFacts.CHARACTERS, StepFacts::characters)
            .withError(
                    Stream.concat(
                                    Stream.of(IllegalStepException.Reason.values())
                                            .map(Words::code),
                                    Stream.of("loose-gem"))
                            .toList(),
                    facts -> facts.step.refusal());

    public static final Facts<StepFacts> OF_FIGHT = OF_ANY.called("a fight")
            .withOptional("winner", CastFacts.NAME, facts -> facts.winner().map(Fighter::name))
            .withOptional(
                    "loser",
                    CastFacts.NAME,
                    facts -> facts.step.fight().flatMap(DuelResult::loser).map(Fighter::name))
            .withOptional(
                    "winner-health", FactTypes.WHOLE, facts -> facts.winner().map(Fighter::health))
            .withOptional(
                    "strikes", FactTypes.WHOLE, facts -> facts.step.fight().map(DuelResult::blows))
            .withOptional(
                    "criticals", FactTypes.WHOLE, facts -> facts.step.fight().map(DuelResult::criticals))
            .withOptional(
                    "stalemate",
                    FactTypes.YES_OR_NO,
                    facts -> facts.step.fight().map(DuelResult::isStalemate))
            .withMain(facts -> facts.step.fight().isPresent()
                    ? List.of("winner", "winner-health", "strikes")
                    : List.of(facts.step.changed().isEmpty() ? "alive" : "characters"));

    public static List<StepFacts> of(List<Fighter> before, List<StepResult> steps) {
        CastHistory history = new CastHistory(before, steps);
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new StepFacts(steps.get(i), i, history))
                .toList();
    }

    private Optional<Fighter> winner() {
        return step.fight().flatMap(DuelResult::winner);
    }

    /** Any character can be asked about, but a report lists only those that changed. */
    private ByName<Fighter> characters() {
        return new ByName<>(step.changed().stream().map(Fighter::name).toList(), name -> history.after(index, name));
    }
}
