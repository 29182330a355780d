package dev.houserules.testkit;

import static java.util.stream.Collectors.joining;

import dev.houserules.testkit.ScorerFailure.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scorer in any language: a program that reads a game on each line, and prints a score on each line. */
final class ProgramCandidate implements Candidate {
    private static final Pattern SCORE = Pattern.compile("[+-]?[0-9]{1,9}");

    /** Shrinking an endless loop means waiting for it again and again, so it stops after this many waits. */
    private static final int MOST_TIMEOUTS = 24;

    /** A slow program gets smaller batches, down to this. Any slower, and a check would seem to hang. */
    private static final int SMALLEST_BATCH = 50;

    /** Runs a program with some input and a time limit. */
    interface Launcher {
        ProgramRun run(String input, Duration limit);

        /** Whether there is time to look for a smaller failure. */
        default boolean isWorthShrinking() {
            return true;
        }
    }

    /** What a run said of each game, or how it failed as a whole. */
    private record Batch(List<Reply> replies, Optional<Reply> failure, Duration took) {
        boolean timedOut() {
            return failure.isPresent() && failure.get().reason() == Reason.TIMEOUT;
        }
    }

    private final Launcher launcher;
    private final Duration timeout;
    private final Function<int[], String> line;
    private int batchSize = Integer.MAX_VALUE;
    private int timeouts;

    /** The times of the runs that have ended. The quickest is about what the program takes to start. */
    private Duration quickest;

    private Duration slowest = Duration.ZERO;

    ProgramCandidate(Launcher launcher, Duration timeout, Function<int[], String> line) {
        this.line = line;
        this.launcher = launcher;
        this.timeout = timeout;
        this.quickest = timeout;
    }

    @Override
    public List<Reply> replies(List<int[]> games) {
        List<Reply> replies = new ArrayList<>();
        while (replies.size() < games.size()) {
            Batch batch = ask(games.subList(replies.size(), games.size()), timeout);
            replies.addAll(batch.replies);
            if (batch.failure.isPresent()) {
                replies.add(batch.failure.get());
                break;
            }
        }
        return replies;
    }

    @Override
    public List<Reply> quickReplies(List<int[]> games) {
        if (timeouts >= MOST_TIMEOUTS || !launcher.isWorthShrinking()) {
            return List.of();
        }
        Batch batch = ask(games, timeouts == 0 ? timeout : shortLimit());
        // A program that is slow on every game has not failed on this one, so there is nothing to shrink.
        return Stream.concat(batch.replies.stream(), batch.failure.stream().filter(reply -> !reply.isGeneral()))
                .toList();
    }

    /**
     * Returns the replies to as many of the first games as one run can score, and the next game's failure if it has one.
     *
     * <p>The lines of a failed run cannot say which game was at fault: some may never have been flushed, and a missing one
     * shifts the rest. So this looks for the fewest first games that fail. The last of them is to blame.
     */
    private Batch ask(List<int[]> games, Duration limit) {
        int failing = Math.min(games.size(), batchSize);
        Batch failed = run(games.subList(0, failing), limit);
        if (failed.failure.isEmpty()) {
            return failed;
        }
        Batch passed = new Batch(List.of(), Optional.empty(), Duration.ZERO);
        while (failing - passed.replies.size() > 1) {
            // Batches start small and double, because the simplest games come first and a failing run can be slow.
            int size = Math.min(2 * passed.replies.size() + 1, (passed.replies.size() + failing) / 2);
            Batch batch = run(games.subList(0, size), failed.timedOut() ? shortLimit() : timeout);
            if (batch.failure.isPresent()) {
                failing = size;
                failed = batch;
            } else if (failed.timedOut() && isSlow(batch) && size >= SMALLEST_BATCH) {
                batchSize = Math.max(SMALLEST_BATCH, size / 2);
                return batch;
            } else {
                passed = batch;
            }
        }
        if (failed.timedOut() && failed.took.compareTo(limit) < 0) {
            // A slow game or a busy machine can overrun the short limit, so no game is blamed without the full one.
            failed = run(games.subList(0, failing), limit);
            if (failed.failure.isEmpty()) {
                return failed;
            }
        }
        Optional<Reply> failure = failed.timedOut() && isSlow(passed)
                ? Optional.of(Reply.tooSlow(passed.replies.size(), timeout)
                        .withErrors(failed.failure.orElseThrow().errors()))
                : failed.failure;
        return new Batch(passed.replies, failure, passed.took);
    }

    /** Well above every run that has ended. It saves waiting out the whole timeout at each step of a search. */
    private Duration shortLimit() {
        return Collections.min(List.of(timeout, slowest.multipliedBy(3).plusMillis(200)));
    }

    /** Whether twice as many games would run out of time. */
    private boolean isSlow(Batch batch) {
        return batch.took.multipliedBy(2).minus(quickest).compareTo(timeout) > 0;
    }

    private Batch run(List<int[]> games, Duration limit) {
        ProgramRun run = launcher.run(games.stream().map(line).collect(joining("\n", "", "\n")), limit);
        if (run.status().isEmpty()) {
            timeouts++;
        } else {
            slowest = Collections.max(List.of(slowest, run.took()));
            quickest = Collections.min(List.of(quickest, run.took()));
        }
        Optional<Reply> failure = run.failure(games.size());
        return new Batch(
                failure.isPresent()
                        ? List.of()
                        : run.lines().stream()
                                .map(printed -> reply(printed).withErrors(run.errors()))
                                .toList(),
                failure,
                run.took());
    }

    static Reply reply(String printed) {
        String line = printed.strip();
        return SCORE.matcher(line).matches()
                ? Reply.gave(Integer.parseInt(line))
                : Reply.failed(Reason.WRONG_SCORE, "printed " + Reply.quoted(line) + ", which is not a whole number");
    }
}
