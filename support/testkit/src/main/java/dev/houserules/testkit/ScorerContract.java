package dev.houserules.testkit;

import static java.util.Objects.requireNonNull;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Holds any bowling scorer to the rules, in any test framework. Immutable, and the same on every run.
 *
 * <pre>{@code
 * ScorerContract.of(RuleSet.TEN_PIN).check(MyScorer::score);
 * }</pre>
 */
public final class ScorerContract {
    /** Several are shrunk, since one may settle on a game that is not the smallest. */
    private static final int FAILURES_SHRUNK = 8;

    private static final Comparator<int[]> SIMPLEST = Comparator.<int[]>comparingInt(
                    counts -> IntStream.of(counts).sum())
            .thenComparingLong(
                    counts -> IntStream.of(counts).filter(count -> count > 0).count())
            .thenComparing((a, b) -> Arrays.compare(b, a));

    private final RuleSet rules;
    private final long seed;
    private final int games;

    private ScorerContract(RuleSet rules, long seed, int games) {
        this.rules = rules;
        this.seed = seed;
        this.games = games;
    }

    /** Returns the contract of a rule set, which tries 2,000 games. */
    public static ScorerContract of(RuleSet rules) {
        return new ScorerContract(requireNonNull(rules), 1, 2000);
    }

    /** Tries other games. */
    public ScorerContract withSeed(long seed) {
        return new ScorerContract(rules, seed, games);
    }

    /** Sets how many games to try, at least one. */
    public ScorerContract withGames(int games) {
        if (games < 1) {
            throw new IllegalArgumentException("a contract tries at least one game");
        }
        return new ScorerContract(rules, seed, games);
    }

    /**
     * Checks that a scorer gives the right score for the counts of complete, legal games.
     *
     * @throws AssertionError with the smallest game found that it gets wrong or throws on, as a sheet with both scores
     */
    public void check(ToIntFunction<int[]> scorer) {
        Predicate<int[]> wrong = counts -> !answer(scorer, counts).equals(rules.score(counts));
        Optional<int[]> smallest = wishes().filter(wishes -> wrong.test(Throws.counts(rules, wishes)))
                .limit(FAILURES_SHRUNK)
                .map(wishes -> shrunk(wishes, wrong))
                .min(SIMPLEST);
        if (smallest.isPresent()) {
            int[] counts = smallest.get();
            Object answer = answer(scorer, counts);
            throw new AssertionError(
                    "the scorer is wrong about this " + rules + " game:\n  sheet:  "
                            + BowlingGame.of(rules, counts).marks() + "\n  counts: " + Arrays.toString(counts)
                            + "\n  the rules give " + rules.score(counts) + ", but it "
                            + (answer instanceof Throwable ? "threw " : "gave ") + answer,
                    answer instanceof Throwable thrown ? thrown : null);
        }
    }

    /**
     * Checks that a scorer throws on illegal games: too many pins, a bad count, or a ball after the end.
     *
     * @throws AssertionError with an illegal game that it gives a score to, and the rule that the game breaks
     */
    public void checkRefusals(ToIntFunction<int[]> scorer) {
        Chance chance = Chance.seeded(seed).fork("refusals");
        Optional<int[]> accepted = wishes().map(wishes -> Throws.spoiled(
                        rules,
                        Throws.counts(rules, wishes),
                        chance.below(Throws.WISHES + 1),
                        chance.below(rules.fullRack())))
                .filter(counts -> answer(scorer, counts) instanceof Integer)
                .min(SIMPLEST);
        if (accepted.isPresent()) {
            int[] counts = accepted.get();
            throw new AssertionError("the scorer gave " + answer(scorer, counts) + " for an illegal " + rules
                    + " game:\n  counts: " + Arrays.toString(counts) + "\n  "
                    + ((Throwable) answer(rules::score, counts)).getMessage());
        }
    }

    /** The game of misses and the perfect game come first: chance would all but never give them. */
    private Stream<int[]> wishes() {
        Chance chance = Chance.seeded(seed);
        int highest = Throws.highestWish(rules);
        return IntStream.range(0, games)
                .mapToObj(game -> IntStream.generate(() -> game < 2 ? game * highest : chance.between(0, highest))
                        .limit(Throws.WISHES)
                        .toArray());
    }

    private int[] shrunk(int[] start, Predicate<int[]> wrong) {
        int[] wishes = start;
        while (true) {
            int[] counts = Throws.counts(rules, wishes);
            Optional<int[]> simpler = neighbours(wishes)
                    .filter(other -> {
                        int[] candidate = Throws.counts(rules, other);
                        return SIMPLEST.compare(candidate, counts) < 0 && wrong.test(candidate);
                    })
                    .findFirst();
            if (simpler.isEmpty()) {
                return counts;
            }
            wishes = simpler.get();
        }
    }

    /** The game with a frame emptied, a frame dropped, a ball lowered, or two balls swapped. */
    private Stream<int[]> neighbours(int[] wishes) {
        List<int[]> all = new ArrayList<>();
        for (int from = 0; from < wishes.length; from += Throws.PER_FRAME) {
            int[] emptied = wishes.clone();
            Arrays.fill(emptied, from, from + Throws.PER_FRAME, 0);
            all.add(emptied);
            all.add(Arrays.copyOf(
                    IntStream.concat(
                                    Arrays.stream(wishes, 0, from),
                                    Arrays.stream(wishes, from + Throws.PER_FRAME, wishes.length))
                            .toArray(),
                    wishes.length));
        }
        for (int at = 0; at < wishes.length; at++) {
            for (int lower = 1; lower < Math.min(wishes[at], rules.fullRack() + 1); lower++) {
                int[] lowered = wishes.clone();
                lowered[at] = lower;
                all.add(lowered);
            }
            for (int other = at + 1; other < Math.min(wishes.length, at + 1 + Throws.PER_FRAME); other++) {
                int[] swapped = wishes.clone();
                swapped[at] = wishes[other];
                swapped[other] = wishes[at];
                all.add(swapped);
            }
        }
        return all.stream();
    }

    /** The score, or what was thrown. */
    private static Object answer(ToIntFunction<int[]> scorer, int[] counts) {
        try {
            return scorer.applyAsInt(counts.clone());
        } catch (RuntimeException | AssertionError thrown) {
            return thrown;
        }
    }
}
