package dev.houserules.scenarios.internal.run.play;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Does numbered pieces of work on several threads, each of which keeps a state of its own. */
public final class Workers {
    private Workers() {}

    /** Does each piece from 0 up to the count once, and returns the threads' states. */
    public static <T> List<T> run(int count, PlaySettings settings, Supplier<T> states, ObjIntConsumer<T> piece) {
        int threads = Math.min(settings.threads(), count);
        int batch = Math.max(1, Math.min(2048, count / (threads * 64)));
        AtomicLong next = new AtomicLong();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<T>> workers = new ArrayList<>();
            for (int i = 0; i < threads; i++) {
                workers.add(pool.submit(() -> work(count, batch, next, states.get(), piece)));
            }
            Runnable report = () -> settings.progress().accept(Math.min(next.get(), count - 1), (long) count);
            return workers.stream().map(worker -> await(worker, report)).toList();
        } finally {
            next.set(count);
            pool.shutdown();
            settings.progress().accept((long) count, (long) count);
        }
    }

    private static <T> T work(int count, int batch, AtomicLong next, T state, ObjIntConsumer<T> piece) {
        try {
            for (long from = next.getAndAdd(batch); from < count; from = next.getAndAdd(batch)) {
                for (int number = (int) from; number < Math.min(count, from + batch); number++) {
                    piece.accept(state, number);
                }
            }
            return state;
        } finally {
            // After a refusal, the other threads have nothing left to do.
            next.accumulateAndGet(count, Math::max);
        }
    }

    private static <T> T await(Future<T> worker, Runnable whileWaiting) {
        while (true) {
            try {
                return worker.get(100, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillWorking) {
                whileWaiting.run();
            } catch (ExecutionException e) {
                Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
                throw new IllegalStateException(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("the work was interrupted", e);
            }
        }
    }
}
