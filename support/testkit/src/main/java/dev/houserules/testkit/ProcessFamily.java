package dev.houserules.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A program and the processes that it starts. One whose parent has ended is no longer a descendant, so descendants are noted
 * while the program runs. All of them also inherit a variable that only this run has, by which Linux can tell the rest.
 */
final class ProcessFamily {
    private static final long LOOK_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LOADING_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** A process may start another while it is being ended, but the chase must not go on for ever. */
    private static final int MOST_SWEEPS = 20;

    private final String mark = "HOUSERULES_RUN_" + UUID.randomUUID().toString().replace("-", "");
    private final Set<ProcessHandle> members = new LinkedHashSet<>();
    private final Process program;
    private final Instant born;

    /** Starts the program, or throws {@link UncheckedIOException}. */
    ProcessFamily(List<String> command, Path folder) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toAbsolutePath().toFile());
        builder.environment().put(mark, "1");
        try {
            program = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        members.add(program.toHandle());
        born = program.info()
                .startInstant()
                .or(() -> ProcessHandle.current().info().startInstant())
                .orElse(Instant.MIN);
    }

    Process program() {
        return program;
    }

    /** Returns whether the program itself ended within the limit. */
    boolean waitFor(Duration limit) throws InterruptedException {
        long start = System.nanoTime();
        long whole = TimeUnit.NANOSECONDS.convert(limit);
        for (long left = whole; left > 0; left = whole - (System.nanoTime() - start)) {
            if (program.waitFor(Math.min(left, LOOK_EVERY_NANOS), TimeUnit.NANOSECONDS)) {
                return true;
            }
            noteDescendants();
        }
        return !program.isAlive();
    }

    /** Through their handles, since {@code Process.destroy} would also close the pipes before they have been read. */
    synchronized void end() {
        Set<ProcessHandle> ended = new HashSet<>();
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            ProcessHandle.allProcesses()
                    .filter(process -> !ended.contains(process) && isYounger(process) && isMarked(process))
                    .forEach(members::add);
            noteDescendants();
            members.forEach(ProcessHandle::destroyForcibly);
            if (!ended.addAll(members) && sweep > 0) {
                return;
            }
        }
    }

    private synchronized void noteDescendants() {
        members.removeIf(member -> !member.isAlive());
        List<ProcessHandle> eldest = members.stream()
                .filter(member -> member.parent().filter(members::contains).isEmpty())
                .toList();
        eldest.forEach(member -> member.descendants().forEach(members::add));
    }

    private boolean isYounger(ProcessHandle process) {
        return process.info()
                .startInstant()
                .filter(start -> !start.isBefore(born))
                .isPresent();
    }

    private boolean isMarked(ProcessHandle process) {
        Path file = Path.of("/proc", Long.toString(process.pid()), "environ");
        try {
            String environment = Files.readString(file, ISO_8859_1);
            if (environment.isEmpty()) {
                // It reads as empty for the moment in which a process loads another program.
                LockSupport.parkNanos(LOADING_NANOS);
                environment = Files.readString(file, ISO_8859_1);
            }
            return environment.contains(mark + "=");
        } catch (IOException goneOrHidden) {
            return false;
        }
    }
}
