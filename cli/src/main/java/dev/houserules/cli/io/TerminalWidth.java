package dev.houserules.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import java.io.File;
import java.io.IOException;
import java.util.Optional;

/** How many columns standard output has. */
public final class TerminalWidth {
    private static final int UNLIMITED = Integer.MAX_VALUE;

    private TerminalWidth() {}

    /** {@code COLUMNS} if it is set, or else the terminal's own width. A file or a pipe has no limit. */
    public static int of(Streams streams) {
        return Optional.ofNullable(System.getenv("COLUMNS"))
                .flatMap(TerminalWidth::positive)
                .or(() -> streams.terminals().out() ? askTerminal() : Optional.empty())
                .orElse(UNLIMITED);
    }

    /** {@code stty size} prints the rows and the columns. Asking it keeps JLine's terminal out of a plain run. */
    private static Optional<Integer> askTerminal() {
        try {
            Process stty = new ProcessBuilder("stty", "size")
                    .redirectInput(new File("/dev/tty"))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String size = new String(stty.getInputStream().readAllBytes(), UTF_8).strip();
            return positive(size.substring(size.indexOf(' ') + 1));
        } catch (IOException noTerminalToAsk) {
            return Optional.empty();
        }
    }

    private static Optional<Integer> positive(String text) {
        return Optional.ofNullable(Ints.tryParse(text)).filter(columns -> columns > 0);
    }
}
