package dev.houserules.benchmarks;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * Prints the median seconds that two jars take over the same work, once warm. The arguments are a method of {@link ReleasedWork}, its input, and the two jars.
 */
public final class WarmTiming {

    private WarmTiming() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        List<Double> seconds = InTurns.seconds(List.of(
                load(arguments[0], arguments[1], arguments[2]), load(arguments[0], arguments[1], arguments[3])));
        System.out.println(seconds.get(0) + " " + seconds.get(1));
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
}
