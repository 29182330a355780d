package dev.houserules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.cli.io.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One run of the command, in this process or in one of its own. */
record Cli(int status, String out, String err) {
    static final String EXAMPLES = "../scenarios/examples/";

    static Cli run(Object... arguments) {
        return typing("", arguments);
    }

    static Cli typing(String input, Object... arguments) {
        return on(Streams.Terminals.NONE, false, input, arguments);
    }

    static Cli on(Streams.Terminals terminals, boolean noColor, String input, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new Streams(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(err),
                        terminals,
                        noColor),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Cli(status, out.toString(), err.toString());
    }

    static ProcessBuilder process(String jvmOption, Object... arguments) {
        return new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                jvmOption,
                                "-XX:+UseSerialGC",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName()),
                        Stream.of(arguments))
                .map(String::valueOf)
                .toList());
    }

    /** Both streams are in {@code out}. */
    static Cli finish(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.redirectErrorStream(true).start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Cli(process.waitFor(), out, "");
    }

    Cli exits(int expected) {
        assertThat(status).as(out + err).isEqualTo(expected);
        return this;
    }
}
