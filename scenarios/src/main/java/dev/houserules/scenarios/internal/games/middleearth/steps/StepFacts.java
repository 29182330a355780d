package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts of a step: its own, and those of every character just after it. */
public record StepFacts(StepResult step, int index, CastHistory history) {
    /** The domain of the names of sides. */
    public static final String SIDE = "side";

    /** The domain of whoever can win a step: a character or a side. */
    static final String WINNER = "winner";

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

    static final Facts<StepFacts> OF_FIGHT = ofFighting("a fight", CastFacts.NAME);

    static final Facts<StepFacts> OF_BATTLE = withBattle(OF_ANY.called("a battle")
            .withOptional("winner", FactTypes.name(SIDE), StepFacts::winnerName)
            .withOptional("strikes", FactTypes.WHOLE, StepFacts::strikes));

    /** For a list of steps, and for the schema. Only a battle lists the facts that only a battle has. */
    public static final Facts<StepFacts> OF_EVERY_KIND = withBattle(ofFighting("a step", FactTypes.name(WINNER)));

    private static Facts<StepFacts> ofFighting(String noun, FactType<String> winner) {
        return OF_ANY.called(noun)
                .withOptional("winner", winner, StepFacts::winnerName)
                .withOptional(
                        "loser",
                        CastFacts.NAME,
                        facts -> facts.step.fight().flatMap(DuelResult::loser).map(Fighter::name))
                .withOptional(
                        "winner-health",
                        FactTypes.WHOLE,
                        facts -> facts.winner().map(Fighter::health))
                .withOptional("strikes", FactTypes.WHOLE, StepFacts::strikes)
                .withOptional(
                        "criticals",
                        FactTypes.WHOLE,
                        facts -> facts.step.fight().map(DuelResult::criticals))
                .withOptional(
                        "stalemate",
                        FactTypes.YES_OR_NO,
                        facts -> facts.step.fight().map(DuelResult::isStalemate))
                .withMain(StepFacts::mainFacts);
    }

    private static Facts<StepFacts> withBattle(Facts<StepFacts> others) {
        return others.withIfPresent(
                        "rounds", FactTypes.WHOLE, facts -> facts.step.battle().map(BattleResult::rounds))
                .withIfPresent(
                        "fallen",
                        FactTypes.list(CastFacts.NAME),
                        facts -> facts.step
                                .battle()
                                .map(battle -> battle.fallen().stream()
                                        .map(Fighter::name)
                                        .toList()))
                .withMain(StepFacts::mainFacts);
    }

    static Names winners(Names characters, Names sides) {
        if (sides.all().isEmpty()) {
            return characters;
        }
        Names either = Names.ofPeople("character or side");
        characters.all().forEach(either::add);
        sides.all().forEach(either::add);
        return either;
    }

    public static List<StepFacts> of(List<Fighter> before, List<StepResult> steps) {
        CastHistory history = new CastHistory(before, steps);
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new StepFacts(steps.get(i), i, history))
                .toList();
    }

    private List<String> mainFacts() {
        if (step.battle().isPresent()) {
            return List.of("winner", "rounds", "fallen");
        }
        return step.fight().isPresent()
                ? List.of("winner", "winner-health", "strikes")
                : List.of(step.changed().isEmpty() ? "alive" : "characters");
    }

    private Optional<String> winnerName() {
        return step.battle().flatMap(BattleResult::winner).or(() -> winner().map(Fighter::name));
    }

    private Optional<Number> strikes() {
        return step.fight()
                .<Number>map(DuelResult::blows)
                .or(() -> step.battle().map(BattleResult::strikes));
    }

    private Optional<Fighter> winner() {
        return step.fight().flatMap(DuelResult::winner);
    }

    /** Any character can be asked about, but a report lists only those that changed. */
    private ByName<Fighter> characters() {
        return new ByName<>(step.changed().stream().map(Fighter::name).toList(), name -> history.after(index, name));
    }
}
