package dev.houserules.testkit;

import static java.util.Objects.requireNonNull;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds any bowling scorer to the rules, in any test framework. Immutable, and the same on every run.
 *
 * <pre>{@code
 * ScorerContract.of(RuleSet.TEN_PIN).check(MyScorer::score);
 * ScorerContract.of(RuleSet.TEN_PIN).check(Game::new, Game::roll, Game::score);
 * }</pre>
 *
 * <p>Each check calls the scorer from one daemon thread of its own, so that it can report an endless loop.
 *
 * @see BowlingArbitraries
 */
public final class ScorerContract {
    private final RuleSet rules;
    private final long seed;
    private final int games;
    private final Duration timeout;

    private ScorerContract(RuleSet rules, long seed, int games, Duration timeout) {
        this.rules = rules;
        this.seed = seed;
        this.games = games;
        this.timeout = timeout;
    }

    /** Returns the contract of a rule set, which tries 2,000 games. */
    public static ScorerContract of(RuleSet rules) {
        return new ScorerContract(requireNonNull(rules), 1, 2000, Duration.ofSeconds(5));
    }

    /** Tries other games. */
    public ScorerContract withSeed(long seed) {
        return new ScorerContract(rules, seed, games, timeout);
    }

    /** Sets how many games to try, at least one. */
    public ScorerContract withGames(int games) {
        if (games < 1) {
            throw new IllegalArgumentException("a contract tries at least one game");
        }
        return new ScorerContract(rules, seed, games, timeout);
    }

    /**
     * Sets how long a Java scorer may take over one game, and a program over one run. The default is 5 seconds. A slow program
     * is given fewer games in each run, down to 50.
     *
     * @throws IllegalArgumentException if it is less than a millisecond
     */
    public ScorerContract withTimeout(Duration timeout) {
        return new ScorerContract(rules, seed, games, validTimeout(timeout));
    }

    static Duration validTimeout(Duration timeout) {
        if (timeout.toMillis() < 1) {
            throw new IllegalArgumentException("a timeout is at least a millisecond");
        }
        return timeout;
    }

    static List<String> validCommand(List<String> command) {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("a command has at least the name of a program");
        }
        return List.copyOf(command);
    }

    /** Returns the rules. */
    public RuleSet rules() {
        return rules;
    }

    /** Returns the seed that chooses the games. */
    public long seed() {
        return seed;
    }

    /** Returns how many games are tried. */
    public int games() {
        return games;
    }

    /** Returns how long a Java scorer may take over one game, and a program over one run. */
    public Duration timeout() {
        return timeout;
    }

    /**
     * Checks that a scorer gives the right score for the counts of complete, legal games.
     *
     * @throws AssertionError with the smallest game found that it gets wrong, throws on or never answers
     */
    public void check(ToIntFunction<int[]> scorer) {
        checkScores(counts -> JavaCandidate.ask(scorer, counts));
    }

    /**
     * Checks a class that is told each ball and then asked the score, as in the bowling kata. Its score must also stay the
     * same when asked twice, and must not depend on any other game.
     *
     * @throws AssertionError as {@link #check(ToIntFunction)} does
     */
    public <G> void check(
            Supplier<? extends G> newGame, ObjIntConsumer<? super G> roll, ToIntFunction<? super G> score) {
        Wishes wishes = new Wishes(rules);
        checkScores(new KataScorer<G>(newGame, roll, score, wishes.counts(wishes.repeating(4, 5))));
    }

    /**
     * Checks a program in any language, as {@link #grade} does.
     *
     * @throws AssertionError if it fails
     * @throws IllegalArgumentException if the command is empty
     * @throws java.io.UncheckedIOException if it cannot be started
     */
    public void checkProgram(String... command) {
        throwIfPresent(grade(List.of(command)));
    }

    /**
     * Runs a program in any language, and returns the smallest game found that it fails on; empty if it is right. The program
     * gets a game on each line of its input, as counts separated by spaces, and prints a score on each line. It is started
     * without a shell, once for each batch of games.
     *
     * @throws IllegalArgumentException if the command is empty
     * @throws java.io.UncheckedIOException if it cannot be started
     */
    public Optional<ScorerFailure> grade(List<String> command) {
        List<String> words = validCommand(command);
        return search(new ProgramCandidate(
                (input, limit) -> ProgramRun.of(words, Path.of(""), input, limit),
                timeout,
                counts -> GraderInput.COUNTS.line(rules, counts)));
    }

    /**
     * Checks that a scorer throws on illegal games: too many pins, a bad count, or a ball after the end. It must not throw
     * on legal ones. Running out of stack or memory does not count as a refusal.
     *
     * @throws AssertionError with an illegal game that it gives a score to, and the rule that the game breaks
     */
    public void checkRefusals(ToIntFunction<int[]> scorer) {
        Wishes wishes = new Wishes(rules);
        Chance chance = Chance.seeded(seed).fork("refusals");
        checkThrows(
                scorer,
                "illegal",
                completeGames()
                        .map(legal -> wishes.spoiled(
                                legal, chance.below(legal.length + 1), chance.below(rules.fullRack() + 2))));
    }

    /**
     * Checks that a scorer throws on games that lack at least their last ball, and not on complete ones.
     *
     * @throws AssertionError with an unfinished game that it gives a score to
     */
    public void checkRefusesUnfinished(ToIntFunction<int[]> scorer) {
        checkThrows(scorer, "unfinished", unfinishedGames());
    }

    /**
     * Checks that a scorer gives an unfinished game its {@linkplain BowlingGame#runningScore pins and bonuses so far}.
     *
     * @throws AssertionError with an unfinished game that it gets wrong
     */
    public void checkRunningScores(ToIntFunction<int[]> scorer) {
        throwIfPresent(firstFailure(
                        scorer,
                        unfinishedGames(),
                        (counts, reply) ->
                                reply.is(BowlingGame.of(rules, counts).runningScore()))
                .map(failed -> new ScorerFailure(rules, failed.getKey(), failed.getValue())));
    }

    private void checkScores(Function<int[], Reply> scorer) {
        try (JavaCandidate candidate = new JavaCandidate(scorer, timeout)) {
            throwIfPresent(search(candidate));
        }
    }

    private Optional<ScorerFailure> search(Candidate candidate) {
        Wishes wishes = new Wishes(rules);
        return new FailureSearch(wishes, candidate, game -> true).among(wishes.sample(Chance.seeded(seed), games));
    }

    private void checkThrows(ToIntFunction<int[]> scorer, String sort, Stream<int[]> refused) {
        throwIfPresent(firstFailure(
                        scorer,
                        completeGames(),
                        (counts, reply) -> reply.score().isPresent())
                .map(failed -> new ScorerFailure(rules, failed.getKey(), failed.getValue())));
        firstFailure(scorer, refused, (counts, reply) -> reply.isRefusal()).ifPresent(failed -> {
            int[] counts = failed.getKey();
            throw new AssertionError("the scorer " + failed.getValue().deed() + " for an " + sort + " " + rules
                    + " game:\n  counts: " + Arrays.toString(counts) + "\n  "
                    + requireNonNull(JavaCandidate.ask(rules::score, counts).thrown())
                            .getMessage());
        });
    }

    /** The simplest of some games whose reply is not right. */
    private Optional<Map.Entry<int[], Reply>> firstFailure(
            ToIntFunction<int[]> scorer, Stream<int[]> some, BiPredicate<int[], Reply> isRight) {
        TreeSet<int[]> distinct = new TreeSet<>(FailureSearch.SIMPLEST);
        some.forEach(distinct::add);
        List<int[]> sorted = List.copyOf(distinct);
        try (JavaCandidate candidate = new JavaCandidate(counts -> JavaCandidate.ask(scorer, counts), timeout)) {
            List<Reply> replies = candidate.replies(sorted);
            return IntStream.range(0, replies.size())
                    .mapToObj(i -> Map.entry(sorted.get(i), replies.get(i)))
                    .filter(asked -> !isRight.test(asked.getKey(), asked.getValue()))
                    .findFirst();
        }
    }

    private Stream<int[]> completeGames() {
        Wishes wishes = new Wishes(rules);
        return wishes.sample(Chance.seeded(seed), games).stream().map(wishes::counts);
    }

    private Stream<int[]> unfinishedGames() {
        return completeGames()
                .flatMap(counts -> IntStream.range(0, counts.length).mapToObj(balls -> Arrays.copyOf(counts, balls)));
    }

    private static void throwIfPresent(Optional<ScorerFailure> failure) {
        if (failure.isPresent()) {
            throw failure.get().toError();
        }
    }

    private List<Object> values() {
        return List.of(rules, seed, games, timeout);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScorerContract that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return games + " games of " + rules + ", seed " + seed;
    }
}
