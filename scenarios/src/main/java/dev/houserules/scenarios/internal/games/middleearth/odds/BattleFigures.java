package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.games.middleearth.steps.BattleSpec;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepFacts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one battle of a scenario ends. An earlier step may leave a side with nobody alive, and then the battle is refused.
 * Its chances are over all seeds, so nobody wins such a battle. Its numbers are over the seeds on which it is fought.
 *
 * @param number which of the scenario's battles it is, from 1
 * @param refused the chance that it is not fought
 * @param rounds empty if it is never fought, as the other numbers then are
 */
public record BattleFigures(
        int number,
        Map<String, Number> wins,
        Number undecided,
        Number allFall,
        Number refused,
        Optional<Distribution> rounds,
        Map<String, Distribution> fallen,
        Map<String, Distribution> health) {
    static final String BATTLE = "battle";
    private static final String SIDE = StepFacts.SIDE;

    static final Facts<BattleFigures> FACTS = Facts.<BattleFigures>of("a battle's odds")
            .with("wins", FactTypes.byName(SIDE, FactTypes.CHANCE), battle -> ByName.of(battle.wins))
            .with("undecided", FactTypes.CHANCE, BattleFigures::undecided)
            .with("all-fall", FactTypes.CHANCE, BattleFigures::allFall)
            .withOptional("rounds", Distribution.facts("rounds"), BattleFigures::rounds)
            .with("fallen", FactTypes.byName(SIDE, Distribution.facts("fallen")), battle -> ByName.of(battle.fallen))
            .with(
                    "health",
                    FactTypes.byName(CastFacts.CHARACTER, Distribution.facts("health")),
                    battle -> ByName.of(battle.health))
            .eachCalled(battle -> Optional.of(BATTLE + " " + battle.number))
            .withMain(battle -> List.of("wins", "rounds"));

    /** Lets an expectation name each battle by its number and, under that, only the battle's own sides and characters. */
    static void declareNames(EncounterScript script, Scope scope) {
        Names numbers = Names.ofPeople(BATTLE);
        for (BattleSpec battle : script.battles()) {
            String number = numbers.add(Integer.toString(numbers.all().size() + 1));
            Names characters = Names.ofPeople("character in battle " + number);
            battle.sides().values().stream()
                    .flatMap(List::stream)
                    .forEach(
                            member -> characters.add(script.cast().names().all().get(member)));
            Names sides = Names.ofPeople("side in battle " + number);
            battle.sides().keySet().forEach(sides::add);
            scope.withUnder(BATTLE, number, Map.of(SIDE, sides, CastFacts.CHARACTER, characters));
        }
        scope.with(BATTLE, numbers);
    }

    static Map<String, BattleFigures> byNumber(List<BattleFigures> battles) {
        return Maps.uniqueIndex(battles, battle -> Integer.toString(battle.number));
    }

    /** Whether a chance is too small to be worth a line: it is next to nothing, or no trial saw it. */
    public static boolean isNegligible(Number chance) {
        return chance.doubleValue() <= Estimate.offTheEnds(0);
    }

    /** Adds each of its facts under its whole dotted path, down to the chances by side and to each number. */
    void addTo(Map<String, @Nullable Object> table) {
        FACTS.plain(this).forEach((fact, value) -> {
            String path = "battles." + number + "." + fact;
            if (Set.of("fallen", "health").contains(fact) && value instanceof Map<?, ?> numbers) {
                numbers.forEach((name, odds) -> table.put(path + "." + name, odds));
            } else {
                table.put(path, value);
            }
        });
    }

    Stream<Number> chances() {
        return Stream.concat(wins.values().stream(), Stream.of(undecided, allFall));
    }
}
