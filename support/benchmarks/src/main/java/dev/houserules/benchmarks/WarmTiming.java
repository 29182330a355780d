package dev.houserules.benchmarks;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * Prints the median seconds that two jars take over the same work, once warm. They take short turns in one JVM, so that a
 * busy spell falls on both alike. The arguments are a method of {@link ReleasedWork}, its input, and the two jars.
 */
public final class WarmTiming {
    private static final int WARM_UP_TURNS = 20;
    private static final int TURNS = 41;
    private static final Duration SHORTEST_TURN = Duration.ofMillis(100);

    private WarmTiming() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Supplier<?> ours = load(arguments[0], arguments[1], arguments[2]);
        Supplier<?> theirs = load(arguments[0], arguments[1], arguments[3]);
        for (int turn = 0; turn < WARM_UP_TURNS; turn++) {
            seconds(ours);
            seconds(theirs);
        }
        double[] ourTimes = new double[TURNS];
        double[] theirTimes = new double[TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            ourTimes[turn] = seconds(ours);
            theirTimes[turn] = seconds(theirs);
        }
        System.out.println(
                Quantiles.median().compute(ourTimes) + " " + Quantiles.median().compute(theirTimes));
    }

    /** Each jar has a class loader of its own, so the two share no class but the JDK's. */
    private static Supplier<?> load(String work, String input, String jar)
            throws IOException, ReflectiveOperationException {
        URL[] classPath = {
            WarmTiming.class.getProtectionDomain().getCodeSource().getLocation(),
            Path.of(jar).toUri().toURL()
        };
        return (Supplier<?>) new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())
                .loadClass(ReleasedWork.class.getName())
                .getMethod(work, String.class)
                .invoke(null, input);
    }

    private static double seconds(Supplier<?> work) {
        long start = System.nanoTime();
        int times = 0;
        do {
            requireNonNull(work.get());
            times++;
        } while (System.nanoTime() - start < SHORTEST_TURN.toNanos());
        return (System.nanoTime() - start) / 1e9 / times;
    }
}
