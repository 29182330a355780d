package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.check.ByName;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One step as it was played. It keeps only the characters that it changed.
 *
 * @param others the rest as they stand now, which is right only while its expectations are checked
 */
public record StepResult(
        String summary,
        List<Fighter> changed,
        Optional<DuelResult> fight,
        Optional<DuelLog> log,
        Optional<Fault> refusal,
        Supplier<List<String>> alive,
        Function<String, Fighter> others) {
    static final Facts<StepResult> FACTS = Facts.<StepResult>of("this step")
            .withLabel("step", step -> Optional.of(step.summary))
            .with("alive", Kinds.list(CastFacts.NAME), step -> step.alive.get())
            .with("characters", CastFacts.CHARACTERS, StepResult::characters)
            .withError(
                    Stream.concat(
                                    Stream.of(IllegalStepException.Reason.values())
                                            .map(Words::code),
                                    Stream.of("loose-gem"))
                            .toList(),
                    StepResult::refusal);

    static final Facts<StepResult> OF_FIGHT = FACTS.called("a fight")
            .withOptional(
                    "winner",
                    CastFacts.NAME,
                    step -> step.fight.flatMap(DuelResult::winner).map(Fighter::name))
            .withOptional(
                    "loser",
                    CastFacts.NAME,
                    step -> step.fight.flatMap(DuelResult::loser).map(Fighter::name))
            .withOptional(
                    "winner-health",
                    Kinds.WHOLE,
                    step -> step.fight.flatMap(DuelResult::winner).map(Fighter::health))
            .withOptional("strikes", Kinds.WHOLE, step -> step.fight.map(DuelResult::blows))
            .withOptional("stalemate", Kinds.YES_OR_NO, step -> step.fight.map(DuelResult::isStalemate));

    private ByName<Fighter> characters() {
        return new ByName<>(
                changed.stream().map(Fighter::name).toList(),
                name -> changed.stream()
                        .filter(fighter -> fighter.name().equals(name))
                        .findFirst()
                        .or(() -> Optional.of(others.apply(name))));
    }
}
