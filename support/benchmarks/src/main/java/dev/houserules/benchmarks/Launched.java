package dev.houserules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What a whole process cost: its wall time and its peak resident memory. */
record Launched(double seconds, double mebibytes) {
    private static final Path OUTPUT = Path.of("target/output.txt");
    private static final Path MEMORY = Path.of("target/memory.txt");

    /** This checkout's command, in 256 MiB. */
    static List<String> scenario(String... arguments) {
        return Stream.concat(Stream.of("env", "JAVA_OPTS=-Xmx256m", "../../bin/scenario"), Stream.of(arguments))
                .toList();
    }

    /** The median of each command, launched in turns so that a busy spell falls on all alike. */
    static List<Launched> inTurns(int turns, List<List<String>> commands) throws IOException, InterruptedException {
        List<List<Launched>> byCommand = commands.stream()
                .<List<Launched>>map(command -> new ArrayList<>())
                .toList();
        for (int turn = 0; turn < turns; turn++) {
            for (int i = 0; i < commands.size(); i++) {
                byCommand.get(i).add(of(commands.get(i)));
            }
        }
        return byCommand.stream()
                .map(launches -> new Launched(
                        Quantiles.median()
                                .compute(
                                        launches.stream().map(Launched::seconds).toList()),
                        Quantiles.median()
                                .compute(launches.stream()
                                        .map(Launched::mebibytes)
                                        .toList())))
                .toList();
    }

    private static Launched of(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        output(Stream.concat(Stream.of("time", "-f", "%M", "-o", MEMORY.toString()), command.stream())
                .toList());
        return new Launched(
                (System.nanoTime() - start) / 1e9,
                Long.parseLong(Files.readString(MEMORY).strip()) / 1024.0);
    }

    static String output(List<String> command) throws IOException, InterruptedException {
        return capped(600, command).orElseThrow(() -> new IllegalStateException(command + " did not finish"));
    }

    /** What a command printed; empty if it was stopped at the cap. It must not fail. */
    static Optional<String> capped(int capSeconds, List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(OUTPUT.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (!process.waitFor(capSeconds, TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
            return Optional.empty();
        }
        checkState(process.exitValue() == 0, "%s failed; its output is in %s", command, OUTPUT);
        return Optional.of(Files.readString(OUTPUT));
    }

    static List<Double> numbers(String output) {
        return Splitter.on(' ')
                .splitToStream(output.strip())
                .map(Double::valueOf)
                .toList();
    }
}
