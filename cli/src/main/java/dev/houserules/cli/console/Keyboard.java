package dev.houserules.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.UserText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;

/** Where answers come from. */
interface Keyboard extends AutoCloseable {
    /** Empty at the end of input, or on Ctrl-C. */
    Optional<String> readLine(String prompt, List<String> completions);

    /** Shows pictures in turn until a key is pressed; returns false if that key was Ctrl-C. Only on a terminal. */
    default boolean animate(List<String> pictures, int millisEach) {
        return true;
    }

    /** Waits on a terminal, until a key is pressed; returns false if that key was Ctrl-C. */
    default boolean pause(int millis) {
        return true;
    }

    @Override
    default void close() {}

    /** Echoes each answer, so that the output reads as the conversation would. */
    static Keyboard piped(Streams streams) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
        return (prompt, completions) -> {
            streams.out().print(prompt);
            try {
                Optional<String> line =
                        streams.out().checkError() ? Optional.empty() : Optional.ofNullable(lines.readLine());
                streams.out()
                        .print(
                                streams.terminals().in()
                                        ? ""
                                        : UserText.printable(line.orElse("")) + System.lineSeparator());
                return line;
            } catch (IOException closed) {
                return Optional.empty();
            }
        };
    }
}
