package dev.houserules.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * One run of a program, from its start to its end.
 *
 * @param status empty if it was stopped at the time limit
 * @param output the start of its standard output
 * @param errors the end of its standard error
 * @param took the time limit, if it was stopped
 */
record ProgramRun(OptionalInt status, String output, String errors, Duration took) {
    /** Far more than any batch of scores. A program that prints without end must not fill the heap. */
    private static final int MOST_OUTPUT = 1 << 22;

    private static final int MOST_ERRORS = 4000;

    /** How long to wait for the pipes to empty. A process that the program left behind may hold them open for ever. */
    private static final long DRAIN_MILLIS = 1000;

    /** Throws {@link UncheckedIOException} if the program cannot be started. */
    static ProgramRun of(List<String> command, String input, Duration limit) {
        long start = System.nanoTime();
        Process process = start(command);
        // A program in an endless loop would otherwise outlive a check that is stopped with a signal.
        Thread stopAtExit = new Thread(() -> stop(process));
        Runtime.getRuntime().addShutdownHook(stopAtExit);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try {
            pump(() -> {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                }
            });
            List<Thread> readers = List.of(
                    pump(() -> keep(process.getInputStream(), output, false)),
                    pump(() -> keep(process.getErrorStream(), errors, true)));
            boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
            Duration took = ended ? Duration.ofNanos(System.nanoTime() - start) : limit;
            stop(process);
            for (Thread reader : readers) {
                reader.join(DRAIN_MILLIS);
            }
            String said = errors.toString(UTF_8).stripTrailing();
            return new ProgramRun(
                    ended ? OptionalInt.of(process.exitValue()) : OptionalInt.empty(),
                    output.toString(UTF_8),
                    said.length() > MOST_ERRORS ? "…" + said.substring(said.length() - MOST_ERRORS) : said,
                    took);
        } catch (InterruptedException e) {
            stop(process);
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the check was interrupted", e);
        } finally {
            forget(stopAtExit);
        }
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook has stopped the program. That is no crash of its own, so no verdict may follow.
            while (true) {
                LockSupport.park();
            }
        }
    }

    private static Process start(List<String> command) {
        try {
            return new ProcessBuilder(command).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Through its handle, since {@code Process.destroy} would also close the pipes before they have been read. */
    private static void stop(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> children = process.descendants().toList();
            process.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static void keep(InputStream from, ByteArrayOutputStream kept, boolean keepsEnd) throws IOException {
        byte[] chunk = new byte[1 << 16];
        try (from) {
            for (int size = from.read(chunk); size >= 0; size = from.read(chunk)) {
                if (keepsEnd && kept.size() > MOST_OUTPUT) {
                    kept.reset();
                }
                if (kept.size() <= MOST_OUTPUT) {
                    kept.write(chunk, 0, size);
                }
            }
        }
    }

    private interface Transfer {
        void run() throws IOException;
    }

    private static Thread pump(Transfer transfer) {
        Thread thread = new Thread(() -> {
            try {
                transfer.run();
            } catch (IOException closed) {
                // The program has ended. Its status and output say whether that was too early.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
