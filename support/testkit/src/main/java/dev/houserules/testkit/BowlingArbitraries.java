package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.Pins;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Generators of bowling games. In most games about a third of frames are strikes and a third spares, so bonuses and fill
 * balls are common. One game in ten is perfect or nearly so, and one in ten is mostly misses. Games shrink toward a game of
 * misses, and stay what they promise to be as they do.
 *
 * <pre>{@code
 * Arbitrary<BowlingGame> games = BowlingArbitraries.ruleSets().flatMap(BowlingArbitraries::unfinishedGames);
 * }</pre>
 *
 * <p>A bare {@code @ForAll BowlingGame} is one of ten-pin's {@link #recordedGames}, and a bare {@code @ForAll RuleSet} is a
 * built-in set or one with house rules.
 *
 * @see ScorerContract
 * @see BowlingGame
 */
public final class BowlingArbitraries {
    /** A number from 0 to this decides whether a ball is a count, a leave, a split or a foul, and which pins it leaves. */
    private static final int WAYS = 999;

    private BowlingArbitraries() {}

    /** Generates each of the six built-in rule sets. */
    public static Arbitrary<RuleSet> ruleSets() {
        return Arbitraries.of(RuleSet.all());
    }

    /** Generates rule sets with any strike count, length and free strikes. They shrink toward the built-in sets. */
    public static Arbitrary<RuleSet> houseRuleSets() {
        return Combinators.combine(
                        ruleSets(),
                        Arbitraries.integers().between(1, 10).shrinkTowards(10),
                        Arbitraries.integers().between(1, RuleSet.MAX_FRAMES).shrinkTowards(10),
                        Arbitraries.integers()
                                .between(1, RuleSet.MAX_FRAMES - 1)
                                .set()
                                .ofMaxSize(5)
                                .withoutEdgeCases())
                .as((like, strikeAt, frames, free) -> (like.equals(RuleSet.FIVE_PIN)
                                ? like
                                : like.withStrikeAt(Math.min(strikeAt, like.strikeAt())))
                        .withFrames(frames)
                        .withFreeStrikes(free.stream()
                                .mapToInt(Integer::intValue)
                                .filter(frame -> frame < frames)
                                .toArray()))
                .edgeCases(cases -> cases.filter(combined -> false)
                        .add(
                                RuleSet.TEN_PIN.withFrames(1),
                                RuleSet.FIVE_PIN.withFrames(RuleSet.MAX_FRAMES),
                                RuleSet.TEN_PIN.withStrikeAt(1),
                                RuleSet.TEN_PIN.withFreeStrikes(1, 2, 9)));
    }

    /** Generates complete games as a scoring app records them: with fouls, splits and leaves among the counts. */
    public static Arbitrary<BowlingGame> recordedGames(RuleSet rules) {
        Wishes wishes = new Wishes(rules);
        return Combinators.combine(
                        wishes(wishes), evenly(WAYS).array(int[].class).ofSize(wishes.length()))
                .as((game, ways) -> recorded(rules, game, ways));
    }

    /** Generates complete games that their counts say everything about: they have no fouls, splits or leaves. */
    public static Arbitrary<BowlingGame> completeGames(RuleSet rules) {
        return completeCounts(rules).map(counts -> BowlingGame.of(rules, counts));
    }

    /** Generates complete games in which no ball clears the rack. Without free strikes, the score is the sum of the counts. */
    public static Arbitrary<BowlingGame> openGames(RuleSet rules) {
        int length = new Wishes(rules).length();
        return evenly(rules.fullRack())
                .array(int[].class)
                .ofSize(length)
                .map(wishes -> bowled(rules, (game, at) -> {
                    int clears = game.isFreshRack() ? rules.strikeAt() : Wishes.count(game, Integer.MAX_VALUE);
                    return game.roll(Wishes.count(game, Math.min(wishes[at], clears)));
                }));
    }

    /** Generates legal games that lack at least their last ball. */
    public static Arbitrary<BowlingGame> unfinishedGames(RuleSet rules) {
        int most = new Wishes(rules).length() - 1;
        return Combinators.combine(completeCounts(rules), evenly(most))
                .as((counts, balls) ->
                        BowlingGame.of(rules, Arrays.copyOf(counts, Math.min(balls, counts.length - 1))));
    }

    /** Generates the counts of complete, legal games as they were bowled: under no-tap, with nines. */
    public static Arbitrary<int[]> completeCounts(RuleSet rules) {
        Wishes wishes = new Wishes(rules);
        return wishes(wishes).map(wishes::counts);
    }

    /** Generates counts that would be a complete game but for one ball: too many pins, a bad count, or one too many. */
    public static Arbitrary<int[]> illegalCounts(RuleSet rules) {
        Wishes wishes = new Wishes(rules);
        return Combinators.combine(completeCounts(rules), evenly(wishes.length()), evenly(rules.fullRack() + 1))
                .as(wishes::spoiled);
    }

    private static Arbitrary<int[]> wishes(Wishes wishes) {
        Function<Arbitrary<Integer>, Arbitrary<int[]>> game =
                wish -> wish.array(int[].class).ofSize(wishes.length());
        int highest = wishes.highest();
        return new WithExtremes(
                wishes,
                Arbitraries.frequencyOf(
                        Tuple.of(8, game.apply(evenly(highest))),
                        Tuple.of(1, game.apply(favouring(highest, 0.92, highest))),
                        Tuple.of(1, game.apply(favouring(0, 0.92, highest)))));
    }

    private static BowlingGame recorded(RuleSet rules, int[] wishes, int[] ways) {
        return bowled(rules, (game, at) -> {
            int count = Wishes.count(game, wishes[at]);
            int way = ways[at];
            // Low numbers are plain counts, so that fouls, splits and leaves shrink away.
            // A strike is never made a foul, which would make high games rare.
            if (way > 900 && count < rules.strikeAt()) {
                return game.foul(count);
            }
            if (way > 800 && game.isFreshRack() && count >= 1 && count <= 8 && rules.fullRack() == 10) {
                return Notation.MARKS.append(game, "(" + count + ")");
            }
            return way > 400 && game.standing().isPresent() ? game.leave(leave(game, count, way)) : game.roll(count);
        });
    }

    /** Some of the standing pins: those that the count leaves, or in five-pin about as many. */
    private static Pins leave(BowlingGame game, int count, long seed) {
        List<Integer> standing = game.standing().orElseThrow().numbers();
        int worth = Wishes.count(game, Integer.MAX_VALUE);
        int left = count == worth ? 0 : Math.max(1, standing.size() * (worth - count) / worth);
        return Pins.of(Chance.seeded(seed).pick(standing, left).stream()
                .mapToInt(Integer::intValue)
                .toArray());
    }

    private interface Delivery {
        /** Adds a ball, given its place among the three of each frame. */
        BowlingGame bowl(BowlingGame game, int place);
    }

    private static BowlingGame bowled(RuleSet rules, Delivery delivery) {
        BowlingGame game = BowlingGame.start(rules);
        while (!game.isComplete()) {
            int frame = game.currentFrame();
            for (int ball = 0; !game.isComplete() && game.currentFrame() == frame; ball++) {
                game = delivery.bowl(game, (frame - 1) * Wishes.PER_FRAME + ball);
            }
        }
        return game;
    }

    private static Arbitrary<Integer> evenly(int max) {
        return favouring(0, 0, max);
    }

    /** Gives the favourite with some chance, and else any number up to the most. Every value shrinks toward 0. */
    private static Arbitrary<Integer> favouring(int favourite, double chance, int max) {
        return Arbitraries.integers()
                .between(0, max)
                .withDistribution((size, from, to, centre) -> random ->
                        BigInteger.valueOf(random.nextDouble() < chance ? favourite : random.nextInt(max + 1)))
                .edgeCases(cases -> cases.includeOnly(0));
    }
}
