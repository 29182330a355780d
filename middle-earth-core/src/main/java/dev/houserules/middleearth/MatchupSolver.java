package dev.houserules.middleearth;

import static dev.houserules.middleearth.Probabilities.keepPossible;

import com.google.common.base.Suppliers;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** Works out the odds of a duel between two entrants as they stand, over all their loadouts. */
final class MatchupSolver {
    private final Lineup lineup;
    private final Wounds wounds;

    MatchupSolver(Lineup lineup) {
        this.lineup = lineup;
        this.wounds = Wounds.of(lineup);
    }

    /** Leaves the length and the health left until they are asked for. */
    static Optional<DuelOdds> of(Duel duel) {
        if (DuelSolver.cost(duel) > DuelSolver.BUDGET) {
            return Optional.empty();
        }
        if (duel.isStalemate()) {
            return Optional.of(new DuelOdds(0, 0, 1, () -> DuelOdds.Course.NONE));
        }
        MatchupSolver solver = new MatchupSolver(Lineup.of(List.of(duel.first(), duel.second()), duel.rules));
        DuelSolver.Victories result = solver.duel(0, 1, DuelSolver.Opening.of(duel.initiative(), 1));
        return Optional.of(new DuelOdds(
                result.first().probability,
                result.second().probability,
                0,
                Suppliers.memoize(() -> solver.solve(0, 1, 1).course())));
    }

    /** Every pair, both ways round, with a coin for a tie in initiative. */
    static Optional<Map<String, Map<String, DuelOdds>>> table(Lineup lineup) {
        MatchupSolver solver = new MatchupSolver(lineup);
        if (!solver.isAffordable()) {
            return Optional.empty();
        }
        Map<String, Map<String, DuelOdds>> table = new LinkedHashMap<>();
        for (int one = 0; one < lineup.entrants(); one++) {
            Map<String, DuelOdds> row = new LinkedHashMap<>();
            for (int other = 0; other < one; other++) {
                DuelOdds odds = solver.solve(one, other, 0.5);
                row.put(lineup.name(other), odds);
                Objects.requireNonNull(table.get(lineup.name(other))).put(lineup.name(one), odds.reversed());
            }
            table.put(lineup.name(one), row);
        }
        table.replaceAll((name, row) -> Collections.unmodifiableMap(row));
        return Optional.of(Collections.unmodifiableMap(table));
    }

    boolean isAffordable() {
        // With fixed items, each duel has the whole budget. With random items, all the duels share it, and each
        // counts twice because its length is worked out too.
        return lineup.isRandom()
                ? wounds.canAfford(2 * lineup.pairs())
                : lineup.allPairs((first, second) ->
                        DuelSolver.cost(lineup.duelAtFullHealth(first, second)) <= DuelSolver.BUDGET);
    }

    private DuelOdds solve(int one, int other, double firstOnTie) {
        Map<Integer, Wins> firsts = new TreeMap<>();
        Map<Integer, Wins> seconds = new TreeMap<>();
        LengthSolver lengths = new LengthSolver();
        double stalemates = 0;
        for (int first = lineup.from(one); first < lineup.to(one); first++) {
            Wins ofFirst = firsts.computeIfAbsent(lineup.fighter(first).health(), Wins::new);
            for (int second = lineup.from(other); second < lineup.to(other); second++) {
                double weight = keepPossible(lineup.chance(first) * lineup.chance(second));
                if (wounds.isStalemate(first, second)) {
                    stalemates += weight;
                } else {
                    DuelSolver.Opening opening = lineup.opening(first, second, firstOnTie);
                    DuelSolver.Victories result = duel(first, second, opening);
                    ofFirst.add(result.first(), weight);
                    seconds.computeIfAbsent(lineup.fighter(second).health(), Wins::new)
                            .add(result.second(), weight);
                    lengths.add(result, opening, weight);
                }
            }
        }
        DuelOdds.Course course =
                new DuelOdds.Course(lengths.length(), meanHealth(firsts.values()), meanHealth(seconds.values()));
        return new DuelOdds(probability(firsts.values()), probability(seconds.values()), stalemates, () -> course);
    }

    private DuelSolver.Victories duel(int first, int second, DuelSolver.Opening opening) {
        return DuelSolver.solve(
                wounds.of(first, wounds.certainly(lineup.fighter(first).health()), second),
                wounds.of(second, wounds.certainly(lineup.fighter(second).health()), first),
                opening);
    }

    private static double probability(Collection<Wins> side) {
        return side.stream().mapToDouble(wins -> wins.probability).sum();
    }

    private static OptionalDouble meanHealth(Collection<Wins> side) {
        double total = 0;
        double weighted = 0;
        for (Wins wins : side) {
            double[] chances = wins.left.chances();
            for (int health = 1; health < chances.length; health++) {
                total += chances[health];
                weighted += chances[health] * health;
            }
        }
        return total == 0 ? OptionalDouble.empty() : OptionalDouble.of(weighted / total);
    }

    /** The wins of all of a side's loadouts that start with one health. */
    private static final class Wins {
        final HealthLeft left;
        double probability;

        Wins(int health) {
            left = new HealthLeft(HealthDistribution.certainly(health));
        }

        void add(Victory victory, double weight) {
            probability += victory.probability * weight;
            left.add(victory, weight);
        }
    }
}
