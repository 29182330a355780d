package dev.houserules.testkit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A scorer in this JVM. It runs on one thread of its own, so that an endless loop can be left behind. */
final class JavaCandidate implements Candidate, AutoCloseable {
    private final Function<int[], Reply> scorer;
    private final Duration timeout;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "scorer under test");
        daemon.setDaemon(true);
        return daemon;
    });

    JavaCandidate(Function<int[], Reply> scorer, Duration timeout) {
        this.scorer = scorer;
        this.timeout = timeout;
    }

    static Reply ask(ToIntFunction<int[]> scorer, int[] counts) {
        try {
            return Reply.gave(scorer.applyAsInt(counts.clone()));
        } catch (Throwable thrown) {
            // A stack overflow is as much the scorer's answer as an exception is.
            return Reply.threw(thrown);
        }
    }

    @Override
    public List<Reply> replies(List<int[]> games) {
        List<Reply> replies = Collections.synchronizedList(new ArrayList<>());
        Future<?> work = thread.submit(() -> {
            for (int i = 0; i < games.size() && !thread.isShutdown(); i++) {
                Reply reply = scorer.apply(games.get(i));
                replies.add(reply);
                if (reply.isGeneral()) {
                    return;
                }
            }
        });
        // The limit is for one game, so the scorer is stuck only if a whole wait brings no new reply.
        for (int answered = 0; !finishes(work); ) {
            List<Reply> soFar = new ArrayList<>(replies);
            if (soFar.size() == answered && answered < games.size()) {
                close();
                soFar.add(Reply.timedOut(timeout));
                return soFar;
            }
            answered = soFar.size();
        }
        return replies;
    }

    @Override
    public List<Reply> quickReplies(List<int[]> games) {
        return canGoOn() ? replies(games) : List.of();
    }

    /** Java cannot stop an endless loop, so after one the scorer is asked no more. */
    @Override
    public boolean canGoOn() {
        return !thread.isShutdown();
    }

    private boolean finishes(Future<?> work) {
        try {
            work.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException stillWorking) {
            return false;
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the check was interrupted", e);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
