package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.World;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Fights every pair once a trial, as they were dealt. Threads may share one. */
final class MatchupTally {
    /** In a larger cast threads seldom want the same pair at once, and a tally each would take too much memory. */
    private static final int LARGEST_UNSHARED = 32;

    private final EncounterScript script;
    private final Node at;
    private final Names names;
    private final boolean shared;

    /** By the later of the two, who is side 0, and then by the earlier. */
    private final PairTally[][] pairs;

    private MatchupTally(EncounterScript script, Node at, boolean shared) {
        this.shared = shared;
        this.script = script;
        this.at = at;
        names = script.cast().names();
        pairs = new PairTally[names.all().size()][];
        Arrays.setAll(pairs, row -> Stream.generate(PairTally::new).limit(row).toArray(PairTally[]::new));
    }

    /** Gives each thread the tally that it is to count in. */
    static Supplier<MatchupTally> forThreads(EncounterScript script, Node at) {
        if (script.cast().roles().size() <= LARGEST_UNSHARED) {
            return () -> new MatchupTally(script, at, false);
        }
        MatchupTally shared = new MatchupTally(script, at, true);
        return () -> shared;
    }

    void trial(World world, Chance chance) {
        for (int one = 1; one < pairs.length; one++) {
            for (int other = 0; other < one; other++) {
                int first = chance.below(2) == 0 ? one : other;
                int second = one + other - first;
                Duel duel = script.duel(world.dealt[first], world.dealt[second]);
                DuelResult result = world.working(at, () -> duel.fight(chance), DuelResult::work);
                if (!result.isStalemate()) {
                    boolean firstWon = result.first().isAlive();
                    count(pairs[one][other], firstWon == (first == one) ? 0 : 1, result);
                }
            }
        }
    }

    private void count(PairTally pair, int winner, DuelResult result) {
        // The loser has none.
        int healthLeft = result.first().health() + result.second().health();
        if (shared) {
            synchronized (pair) {
                pair.count(winner, healthLeft, result.blows());
            }
        } else {
            pair.count(winner, healthLeft, result.blows());
        }
    }

    @SuppressWarnings("ReferenceEquality") // A shared tally has every thread's counts already.
    void merge(MatchupTally other) {
        if (other == this) {
            return;
        }
        for (int row = 0; row < pairs.length; row++) {
            for (int column = 0; column < row; column++) {
                pairs[row][column].merge(other.pairs[row][column]);
            }
        }
    }

    Map<String, Map<String, Number>> matchups(int trials) {
        return table(pair -> true, (pair, side) -> Estimate.ofShare(pair.wins(side), trials));
    }

    Map<String, Map<String, DuelFigures>> duels(int trials) {
        return table(pair -> pair.duels() > 0, (pair, side) -> pair.figures(side, trials));
    }

    /** A view of the finished counts, so that a million cells are never held at once. */
    private <V> Map<String, Map<String, V>> table(Predicate<PairTally> listed, BiFunction<PairTally, Integer, V> cell) {
        Set<String> all = new LinkedHashSet<>(pairs.length > 1 ? names.all() : List.of());
        return Maps.asMap(
                all,
                name -> Maps.asMap(
                        Sets.filter(all, other -> !other.equals(name) && listed.test(pair(name, other))),
                        other -> cell.apply(pair(name, other), names.indexOf(name) > names.indexOf(other) ? 0 : 1)));
    }

    private PairTally pair(String name, String other) {
        int one = names.indexOf(name);
        int two = names.indexOf(other);
        return pairs[Math.max(one, two)][Math.min(one, two)];
    }
}
