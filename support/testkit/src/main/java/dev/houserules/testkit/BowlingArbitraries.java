package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Generators of bowling games. About a third of frames are strikes and a third spares, so bonuses and fill balls are
 * common. They shrink toward a game of misses, and stay what they promise to be as they do.
 */
public final class BowlingArbitraries {
    private BowlingArbitraries() {}

    /** Generates each of the six rule sets. */
    public static Arbitrary<RuleSet> ruleSets() {
        return Arbitraries.of(RuleSet.all());
    }

    /** Generates complete, legal games with no fouls. */
    public static Arbitrary<BowlingGame> completeGames(RuleSet rules) {
        return completeCounts(rules).map(counts -> BowlingGame.of(rules, counts));
    }

    /** Generates legal games that lack at least their last ball. */
    public static Arbitrary<BowlingGame> unfinishedGames(RuleSet rules) {
        return Combinators.combine(completeCounts(rules), evenly(Throws.WISHES - 1))
                .as((counts, balls) ->
                        BowlingGame.of(rules, Arrays.copyOf(counts, Math.min(balls, counts.length - 1))));
    }

    /** Generates the counts of complete, legal games as they were bowled: under no-tap, with nines. */
    public static Arbitrary<int[]> completeCounts(RuleSet rules) {
        return evenly(Throws.highestWish(rules))
                .array(int[].class)
                .ofSize(Throws.WISHES)
                .map(wishes -> Throws.counts(rules, wishes));
    }

    /** Generates counts that would be a complete game but for one ball: too many pins, a bad count, or one too many. */
    public static Arbitrary<int[]> illegalCounts(RuleSet rules) {
        return Combinators.combine(completeCounts(rules), evenly(Throws.WISHES), evenly(rules.fullRack()))
                .as((counts, where, how) -> Throws.spoiled(rules, counts, where, how));
    }

    private static Arbitrary<Integer> evenly(int max) {
        return Arbitraries.integers()
                .between(0, max)
                .withDistribution(RandomDistribution.uniform())
                .withoutEdgeCases();
    }
}
