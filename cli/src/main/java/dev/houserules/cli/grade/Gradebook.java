package dev.houserules.cli.grade;

import com.google.common.base.Throwables;
import dev.houserules.cli.io.UserError;
import dev.houserules.testkit.Grader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;

/** The marks of every submission, in the order that they were given. */
public final class Gradebook {
    private final Grader grader;
    private final List<Graded> rows;

    private Gradebook(Grader grader, List<Graded> rows) {
        this.grader = grader;
        this.rows = rows;
    }

    /** Grades one submission on each core at a time. The listener hears, on this thread, how many of them all are done. */
    public static Gradebook of(Grader grader, List<Submission> submissions, BiConsumer<Long, Long> progress) {
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        long all = submissions.size();
        try {
            CompletionService<Graded> finished = new ExecutorCompletionService<>(cores);
            List<Future<Graded>> pending = submissions.stream()
                    .map(submission -> finished.submit(() -> submission.gradedBy(grader)))
                    .toList();
            for (long done = 0; done < all; done++) {
                progress.accept(done, all);
                finished.take().get();
            }
            List<Graded> rows = new ArrayList<>();
            for (Future<Graded> row : pending) {
                rows.add(row.get());
            }
            return new Gradebook(grader, rows);
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(Throwables.getRootCause(e));
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UserError("grading was interrupted");
        } finally {
            cores.shutdownNow();
            progress.accept(all, all);
        }
    }

    public boolean allRight() {
        return rows.stream().allMatch(Graded::isRight);
    }

    public boolean anyStarted() {
        return rows.stream().anyMatch(Graded::started);
    }

    List<Graded> rows() {
        return rows;
    }

    List<String> topics() {
        return grader.topics();
    }

    Grader grader() {
        return grader;
    }
}
