package dev.houserules.testkit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One program that is being marked. Once it has run out of time three times, it is given less, so that a loop costs little. */
final class Submission implements ProgramCandidate.Launcher {
    private static final int FULL_TIMEOUTS = 3;

    private final ProgramCandidate.Launcher launcher;
    private final Duration timeout;
    private int timeouts;
    private Duration slowest = Duration.ZERO;

    Submission(ProgramCandidate.Launcher launcher, Duration timeout) {
        this.launcher = launcher;
        this.timeout = timeout;
    }

    /** One run with all the input settles each topic that it gets right. The others are then tried one by one. */
    List<Mark> marks(List<Topic> topics, String allInput, int lines) {
        ProgramRun whole = run(allInput, timeout);
        if (whole.status().isEmpty()) {
            // This also shows how long the program takes to start.
            ProgramRun idle = run("", timeout);
            if (idle.status().isEmpty()) {
                Reply never = Reply.timedOut(timeout).withErrors(idle.errors());
                return topics.stream()
                        .map(topic -> Mark.failed(
                                topic.name(),
                                "",
                                never.withDeed(never.deed() + "; it does not end even when it has no input")))
                        .toList();
            }
        }
        List<String> replies = whole.failure(lines).isEmpty() ? whole.lines() : List.of();
        List<Mark> marks = new ArrayList<>();
        int from = 0;
        for (Topic topic : topics) {
            int to = from + topic.lines().size();
            marks.add(
                    !replies.isEmpty() && topic.accepts(replies.subList(from, to))
                            ? Mark.passed(topic.name())
                            : topic.mark(this, timeout));
            from = to;
        }
        return List.copyOf(marks);
    }

    @Override
    public ProgramRun run(String input, Duration limit) {
        Duration enough = Collections.max(
                List.of(timeout.dividedBy(10), slowest.multipliedBy(3).plusMillis(200)));
        ProgramRun run =
                launcher.run(input, timeouts < FULL_TIMEOUTS ? limit : Collections.min(List.of(limit, enough)));
        if (run.status().isPresent()) {
            slowest = Collections.max(List.of(slowest, run.took()));
        } else if (limit.equals(timeout)) {
            timeouts++;
        }
        return run;
    }

    /** Shrinking an endless loop means waiting for it again and again, and all the topics share that wait. */
    @Override
    public boolean isWorthShrinking() {
        return timeouts < FULL_TIMEOUTS;
    }
}
