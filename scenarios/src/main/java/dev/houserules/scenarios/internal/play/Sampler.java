package dev.houserules.scenarios.internal.play;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** Runs trials on several threads. Each depends on the seed and its number alone, so the threads do not matter. */
public final class Sampler {
    /** Counts what happens in the trials of one thread. Merging must be exact, and memory must not grow with trials. */
    public interface Tally<T> {
        void trial(Chance chance);

        void merge(T other);
    }

    /** A 95% interval. */
    public record Bounds(double low, double high) {}

    private static final double HAIR = 1e-12;

    private Sampler() {}

    public static <T extends Tally<T>> T run(long seed, int trials, PlaySettings settings, Supplier<T> tallies) {
        int threads = Math.min(settings.threads(), trials);
        int batch = Math.max(1, Math.min(2048, trials / (threads * 64)));
        AtomicLong next = new AtomicLong();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<T>> workers = new ArrayList<>();
            for (int i = 0; i < threads; i++) {
                workers.add(pool.submit(() -> work(seed, trials, batch, next, tallies.get())));
            }
            Runnable report = () -> settings.progress().accept(Math.min(next.get(), trials - 1), (long) trials);
            T total = await(workers.get(0), report);
            for (Future<T> worker : workers.subList(1, threads)) {
                total.merge(await(worker, report));
            }
            return total;
        } finally {
            next.set(trials);
            pool.shutdown();
            settings.progress().accept((long) trials, (long) trials);
        }
    }

    private static <T extends Tally<T>> T work(long seed, int trials, int batch, AtomicLong next, T tally) {
        try {
            for (long from = next.getAndAdd(batch); from < trials; from = next.getAndAdd(batch)) {
                for (long trial = from; trial < Math.min(trials, from + batch); trial++) {
                    tally.trial(Chance.seeded(Chance.trialSeed(seed, trial)));
                }
            }
            return tally;
        } finally {
            // After a refusal, the other threads have nothing left to do.
            next.accumulateAndGet(trials, Math::max);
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
                throw new IllegalStateException("sampling was interrupted", e);
            }
        }
    }

    /** The share of trials, kept a hair off 0 and 1: never seeing a thing does not prove it impossible. */
    public static double estimate(long seen, long trials) {
        return Math.max(HAIR, Math.min(1 - HAIR, (double) seen / trials));
    }

    /** Wilson's interval for a share of trials. */
    public static Bounds bounds(double share, int trials) {
        Interval interval =
                BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, (int) Math.round(share * trials), 0.05);
        return new Bounds(interval.getLowerBound(), interval.getUpperBound());
    }
}
