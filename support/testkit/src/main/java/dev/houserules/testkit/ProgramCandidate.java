package dev.houserules.testkit;

import static java.util.stream.Collectors.joining;

import dev.houserules.testkit.ScorerFailure.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A scorer in any language: a program that reads a game on each line, and prints a score on each line. */
final class ProgramCandidate implements Candidate {
    private static final Pattern SCORE = Pattern.compile("[+-]?[0-9]{1,9}");

    /** Shrinking an endless loop means waiting for it again and again, so it stops after this many waits. */
    private static final int MOST_TIMEOUTS = 24;

    private final List<String> command;
    private final Duration timeout;

    /** A limit that is well above every run that has ended, for runs whose only job is to narrow down a failure. */
    private Duration patience;

    private Duration slowest = Duration.ZERO;
    private int timeouts;

    /** What a run said of each game, or how it failed as a whole. */
    private record Batch(List<Reply> replies, Optional<Reply> failure) {}

    ProgramCandidate(List<String> command, Duration timeout) {
        this.command = command;
        this.timeout = timeout;
        this.patience = timeout;
    }

    @Override
    public List<Reply> replies(List<int[]> games) {
        return replies(games, timeout);
    }

    @Override
    public List<Reply> quickReplies(List<int[]> games) {
        return timeouts >= MOST_TIMEOUTS ? List.of() : replies(games, timeouts == 0 ? timeout : patience);
    }

    /**
     * The lines of a failed run cannot say which game was at fault: some may never have been flushed, and a missing one
     * shifts the rest. So this looks for the fewest first games that fail. The last of them is to blame.
     */
    private List<Reply> replies(List<int[]> games, Duration limit) {
        Batch failed = run(games, limit);
        if (failed.failure.isEmpty()) {
            return failed.replies;
        }
        boolean hung = failed.failure.get().reason() == Reason.TIMEOUT;
        List<Reply> answered = List.of();
        for (int failing = games.size(); failing - answered.size() > 1; ) {
            // Doubles from the start, since the simplest games come first and a failed run may be a long wait.
            int size = Math.min(2 * answered.size() + 1, (answered.size() + failing) / 2);
            Batch batch = run(games.subList(0, size), hung ? patience : timeout);
            if (batch.failure.isEmpty()) {
                answered = batch.replies;
            } else {
                failing = size;
                failed = hung ? failed : batch;
            }
        }
        List<Reply> replies = new ArrayList<>(answered);
        replies.add(failed.failure.orElseThrow());
        return replies;
    }

    private Batch run(List<int[]> games, Duration limit) {
        ProgramRun run = ProgramRun.of(
                command, games.stream().map(ProgramCandidate::line).collect(joining()), limit);
        if (run.status().isEmpty()) {
            timeouts++;
            return failed(Reply.timedOut(limit), run);
        }
        slowest = Collections.max(List.of(slowest, run.took()));
        patience = Collections.min(List.of(timeout, slowest.multipliedBy(3).plusMillis(200)));
        if (run.status().getAsInt() != 0) {
            return failed(
                    Reply.failed(
                            Reason.CRASH,
                            "crashed, with exit status " + run.status().getAsInt()),
                    run);
        }
        List<String> lines =
                run.output().replace("\uFEFF", "").stripTrailing().lines().toList();
        if (lines.size() < games.size()) {
            return failed(Reply.failed(Reason.MISSING_LINE, "printed no line for it"), run);
        }
        if (lines.size() > games.size()) {
            String shown = lines.stream()
                    .skip(games.size() - 1)
                    .limit(3)
                    .map(ProgramCandidate::quoted)
                    .collect(joining(", "));
            return failed(Reply.failed(Reason.EXTRA_LINE, "printed more than one line: " + shown), run);
        }
        return new Batch(
                lines.stream()
                        .map(line -> reply(line.strip()).withErrors(run.errors()))
                        .toList(),
                Optional.empty());
    }

    private static Batch failed(Reply failure, ProgramRun run) {
        return new Batch(List.of(), Optional.of(failure.withErrors(run.errors())));
    }

    private static Reply reply(String line) {
        return SCORE.matcher(line).matches()
                ? Reply.gave(Integer.parseInt(line))
                : Reply.failed(Reason.WRONG_SCORE, "printed " + quoted(line) + ", which is not a whole number");
    }

    private static String quoted(String line) {
        return "`" + (line.length() > 60 ? line.substring(0, 60) + "…" : line) + "`";
    }

    private static String line(int[] counts) {
        return IntStream.of(counts).mapToObj(Integer::toString).collect(joining(" ", "", "\n"));
    }
}
