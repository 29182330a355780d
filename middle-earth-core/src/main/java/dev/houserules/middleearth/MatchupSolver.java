package dev.houserules.middleearth;

import static dev.houserules.middleearth.Probabilities.keepPossible;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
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
    /** With effects, each pair of loadouts is a solve of its own, so random items may bring only so many. */
    private static final int MOST_LOADOUTS_WITH_EFFECTS = 512;

    /** A duel is kept until its course is asked for only if all of them together hold less health than this. */
    private static final int MOST_HEALTH_KEPT = 1_000_000;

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
            return Optional.of(DuelOdds.ofStalemate());
        }
        MatchupSolver solver = new MatchupSolver(Lineup.of(List.of(duel.first(), duel.second()), duel.rules));
        return Optional.of(solver.lazily(0, 1, 1));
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
                DuelOdds odds = solver.pair(one, other).orElse(null);
                if (odds == null) {
                    return Optional.empty();
                }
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
                ? (wounds.canAfford(2 * lineup.pairs())
                        && (lineup.isPlain() || lineup.pairs() <= MOST_LOADOUTS_WITH_EFFECTS))
                : lineup.allPairs((first, second) ->
                        DuelSolver.cost(lineup.duelAtFullHealth(first, second)) <= DuelSolver.BUDGET);
    }

    private Optional<DuelOdds> pair(int one, int other) {
        if (!lineup.isPlain(one) || !lineup.isPlain(other)) {
            return asBattles(one, other);
        }
        boolean isKept = !lineup.isRandom()
                && !wounds.isStalemate(one, other)
                && lineup.pairs()
                                * (lineup.fighter(one).health()
                                        + lineup.fighter(other).health())
                        < MOST_HEALTH_KEPT;
        return Optional.of(isKept ? lazily(one, other, 0.5) : solve(one, other, 0.5));
    }

    private Optional<DuelOdds> asBattles(int one, int other) {
        List<Map.Entry<DuelOdds, Double>> duels = new ArrayList<>();
        for (int first = lineup.from(one); first < lineup.to(one); first++) {
            for (int second = lineup.from(other); second < lineup.to(other); second++) {
                Optional<DuelOdds> odds =
                        new DuelBattle(lineup.fighter(first), lineup.fighter(second), lineup.rules).odds(true);
                if (odds.isEmpty()) {
                    return odds;
                }
                duels.add(Map.entry(odds.get(), keepPossible(lineup.chance(first) * lineup.chance(second))));
            }
        }
        return Optional.of(DuelOdds.mixed(duels));
    }

    /** One duel that is no stalemate. Its length and the health left are half the work, and tuning seldom asks for them. */
    private DuelOdds lazily(int first, int second, double firstOnTie) {
        DuelSolver.Opening opening = lineup.opening(first, second, firstOnTie);
        DuelSolver.Victories result = duel(first, second, opening);
        return new DuelOdds(result.first().probability, result.second().probability, 0, Suppliers.memoize(() -> {
            LengthSolver lengths = new LengthSolver();
            lengths.add(result, opening, 1);
            return new DuelOdds.Course(
                    lengths.length(), meanHealth(first, result.first()), meanHealth(second, result.second()));
        }));
    }

    private OptionalDouble meanHealth(int loadout, Victory victory) {
        Wins wins = new Wins(lineup.fighter(loadout).health());
        wins.add(victory, 1);
        return meanHealth(List.of(wins));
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
