package dev.houserules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.cli.io.Streams;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.IntSupplier;

/** A custom game runs in the command's own process. This keeps it from deciding the exit status, or spoiling the output. */
final class GameGuard {
    private GameGuard() {}

    /** Runs the command, and returns its status. If anything calls {@link System#exit} meanwhile, the status is 2. */
    static int around(Streams streams, IntSupplier command) {
        System.setOut(new PrintStream(System.err, true, UTF_8) {
            @Override
            public void close() {
                // The command still needs standard error.
                flush();
            }
        });
        Thread hook = new Thread(() -> refuseExit(streams));
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return command.getAsInt();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyEnding) {
                // The hook has started, and settles the status.
            }
        }
    }

    private static void refuseExit(Streams streams) {
        if (!isEndingOnSignal()) {
            // Only halt can change the status of an exit that has begun.
            Runtime.getRuntime()
                    .halt(Main.refuse(
                            streams,
                            "a custom game called System.exit, so the run did not finish; a game must return its result,"
                                    + " or throw an exception"));
        }
    }

    /**
     * Ctrl-C and SIGTERM run hooks too, from a thread of Java's own. That thread is looked for rather than the caller of
     * exit, which may be a virtual thread and so not be listed.
     */
    private static boolean isEndingOnSignal() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().startsWith("java.lang.Terminator"));
    }
}
