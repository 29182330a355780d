package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Maps;
import dev.houserules.chance.NumberOdds;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.BattleOdds;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.games.middleearth.steps.BattleSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Works out the exact figures of one battle. */
final class ExactBattle {
    /** How a battle between known fighters ends, whether it was solved or just played. */
    private record Ending(
            ToDoubleFunction<String> wins,
            double undecided,
            double allFall,
            NumberOdds rounds,
            Function<String, NumberOdds> fallen,
            Function<String, NumberOdds> health) {}

    private final int number;
    private final BattleSpec spec;

    /** The whole cast as the battle begins, with any one loadout each. */
    private final Fighter[] cast;

    ExactBattle(int number, BattleSpec spec, Fighter[] cast) {
        this.number = number;
        this.spec = spec;
        this.cast = cast.clone();
    }

    BattleFigures refused() {
        Map<String, Number> wins = Maps.toMap(spec.sides().keySet(), side -> 0.0);
        return new BattleFigures(number, wins, 0.0, 0.0, 1.0, Optional.empty(), Map.of(), Map.of());
    }

    /** For a battle that took no draw. It needs no solver, so it may be of any size. */
    BattleFigures certain(BattleResult result) {
        Map<String, Fighter> after = Maps.uniqueIndex(result.fighters(), Fighter::name);
        Function<String, Integer> health = name ->
                Optional.ofNullable(after.get(name)).map(Fighter::health).orElse(0);
        Ending ending = new Ending(
                side -> result.winner().equals(Optional.of(side)) ? 1 : 0,
                result.isUndecided() ? 1 : 0,
                result.winner().isEmpty() && !result.isUndecided() ? 1 : 0,
                always(result.rounds()),
                side -> always(members(side)
                        .filter(member -> member.isAlive() && health.apply(member.name()) == 0)
                        .count()),
                name -> always(health.apply(name)));
        return figures(new Mixture<>(List.of(new Mixture.Way<>(1, ending))));
    }

    /** Each way gives the characters who are at these places in the cast. */
    BattleFigures solve(List<Integer> places, Mixture<List<Fighter>> ways) {
        return figures(ways.map(fighters -> {
            Fighter[] dealt = cast.clone();
            for (int i = 0; i < places.size(); i++) {
                dealt[places.get(i)] = fighters.get(i);
            }
            return solve(spec.battle(dealt));
        }));
    }

    private Ending solve(Battle battle) {
        BattleOdds odds = battle.odds().orElseThrow(() -> ExactOdds.pastSolver("battle " + number));
        return new Ending(odds::wins, odds.undecided(), odds.allFall(), odds.rounds(), odds::fallen, odds::health);
    }

    private BattleFigures figures(Mixture<Ending> endings) {
        Map<String, Number> wins = new LinkedHashMap<>();
        Map<String, Distribution> fallen = new LinkedHashMap<>();
        Map<String, Distribution> health = new LinkedHashMap<>();
        for (String side : spec.sides().keySet()) {
            wins.put(side, endings.chance(ending -> ending.wins.applyAsDouble(side)));
            fallen.put(side, endings.number(ending -> ending.fallen.apply(side)));
            members(side)
                    .forEach(member -> health.put(
                            member.name(),
                            endings.number(
                                    ending -> member.isAlive() ? ending.health.apply(member.name()) : always(0))));
        }
        return new BattleFigures(
                number,
                wins,
                endings.chance(Ending::undecided),
                endings.chance(Ending::allFall),
                0.0,
                Optional.of(endings.number(Ending::rounds)),
                fallen,
                health);
    }

    private Stream<Fighter> members(String side) {
        return spec.sides().getOrDefault(side, List.of()).stream().map(place -> cast[place]);
    }

    private static NumberOdds always(long value) {
        return NumberOdds.of(Map.of(value, 1.0));
    }
}
