package dev.houserules.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.testkit.ScorerFailure.Reason;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program, from its start to its end.
 *
 * @param status empty if it was stopped at the time limit
 * @param output the start of its standard output
 * @param isCut whether more than white space came after that start
 * @param errors the end of its standard error
 * @param took the time limit, if it was stopped
 */
record ProgramRun(OptionalInt status, String output, boolean isCut, String errors, Duration took) {
    /** Far more than any batch of scores. A program that prints without end must not fill the heap. */
    static final int MOST_OUTPUT = 1 << 22;

    private static final int MOST_ERRORS = 4000;

    /** How long to wait for the pipes to empty. A process that the program left behind may hold them open for ever. */
    private static final long DRAIN_MILLIS = 1000;

    /** Throws {@link UncheckedIOException} if the program cannot be started. */
    static ProgramRun of(List<String> command, Path folder, String input, Duration limit) {
        long start = System.nanoTime();
        ProcessFamily family = new ProcessFamily(command, folder);
        Process process = family.program();
        // A program in an endless loop would otherwise outlive a check that is stopped with a signal.
        Thread stopAtExit = new Thread(family::end);
        Runtime.getRuntime().addShutdownHook(stopAtExit);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        AtomicBoolean isCut = new AtomicBoolean();
        try {
            pump(() -> {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                }
            });
            List<Thread> readers = List.of(
                    pump(() -> keepStart(process.getInputStream(), output, isCut)),
                    pump(() -> keepEnd(process.getErrorStream(), errors)));
            boolean ended = family.waitFor(limit);
            Duration took = ended ? Duration.ofNanos(System.nanoTime() - start) : limit;
            if (ended) {
                // A filter that the program prints through may still be passing on its last scores.
                readers.get(0).join(DRAIN_MILLIS);
            }
            family.end();
            for (Thread reader : readers) {
                reader.join(DRAIN_MILLIS);
            }
            String said = errors.toString(UTF_8).stripTrailing();
            return new ProgramRun(
                    ended ? OptionalInt.of(process.exitValue()) : OptionalInt.empty(),
                    output.toString(UTF_8),
                    isCut.get(),
                    said.length() > MOST_ERRORS ? "…" + said.substring(said.length() - MOST_ERRORS) : said,
                    took);
        } catch (InterruptedException e) {
            family.end();
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the check was interrupted", e);
        } finally {
            forget(stopAtExit);
        }
    }

    /** How the run failed as a whole, if it did not end well with one line for each that it read. */
    Optional<Reply> failure(int linesRead) {
        return Optional.ofNullable(fault(linesRead)).map(reply -> reply.withErrors(errors));
    }

    List<String> lines() {
        return printed().toList();
    }

    private Stream<String> printed() {
        return output.replace("\uFEFF", "").stripTrailing().lines();
    }

    private @Nullable Reply fault(int linesRead) {
        if (status.isEmpty()) {
            return Reply.timedOut(took);
        }
        if (status.getAsInt() != 0) {
            return Reply.failed(Reason.CRASH, "crashed, with exit status " + status.getAsInt());
        }
        if (isCut) {
            return Reply.failed(Reason.EXTRA_LINE, "printed more than " + (MOST_OUTPUT >> 20) + " MiB");
        }
        List<String> lines = printed().limit(linesRead + 2L).toList();
        if (lines.size() > linesRead) {
            return Reply.failed(
                    Reason.EXTRA_LINE,
                    "printed more than one line: "
                            + lines.stream()
                                    .skip(linesRead - 1L)
                                    .map(Reply::quoted)
                                    .collect(Collectors.joining(", ")));
        }
        return lines.size() < linesRead ? Reply.failed(Reason.MISSING_LINE, "printed no line for it") : null;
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

    /** Reads to the end, so that the program is never held up, and notes whether anything but white space was dropped. */
    private static void keepStart(InputStream from, ByteArrayOutputStream kept, AtomicBoolean isCut)
            throws IOException {
        byte[] chunk = new byte[1 << 16];
        try (from) {
            for (int size = from.read(chunk); size >= 0; size = from.read(chunk)) {
                int fits = Math.min(size, MOST_OUTPUT - kept.size());
                kept.write(chunk, 0, fits);
                if (!isCut.get() && !new String(chunk, fits, size - fits, UTF_8).isBlank()) {
                    isCut.set(true);
                }
            }
        }
    }

    private static void keepEnd(InputStream from, ByteArrayOutputStream kept) throws IOException {
        byte[] chunk = new byte[1 << 16];
        try (from) {
            for (int size = from.read(chunk); size >= 0; size = from.read(chunk)) {
                if (kept.size() > MOST_OUTPUT) {
                    byte[] all = kept.toByteArray();
                    kept.reset();
                    kept.write(all, all.length - chunk.length, chunk.length);
                }
                kept.write(chunk, 0, size);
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
