package dev.houserules.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Objects;

/** Standard input and output, always in UTF-8, and what is on the other end of them. */
public record Streams(InputStream in, PrintWriter out, PrintWriter err, Terminals terminals, boolean noColor) {
    /** Which streams are a terminal that can move its cursor. */
    public record Terminals(boolean in, boolean out, boolean err) {
        public static final Terminals NONE = new Terminals(false, false, false);

        /** Java can only tell whether input and output both are, so the launcher says which. */
        static Terminals detect() {
            String told = System.getProperty("houserules.terminals");
            if ("dumb".equals(System.getenv("TERM"))) {
                return NONE;
            }
            if (told != null) {
                return new Terminals(told.contains("0"), told.contains("1"), told.contains("2"));
            }
            return hasConsole() ? new Terminals(true, true, true) : NONE;
        }

        @SuppressWarnings("SystemConsoleNull") // Both behaviours are handled: the method exists from Java 22.
        private static boolean hasConsole() {
            java.io.Console console = System.console();
            try {
                return console != null
                        && (boolean)
                                java.io.Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException before22) {
                return true;
            }
        }
    }

    public static Streams ofProcess(OutputStream out) {
        return new Streams(
                System.in,
                new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16)),
                new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8), true),
                Terminals.detect(),
                !Objects.toString(System.getenv("NO_COLOR"), "").isEmpty());
    }

    public AnsiStyle outStyle() {
        return new AnsiStyle(terminals.out && !noColor);
    }

    public AnsiStyle errStyle() {
        return new AnsiStyle(terminals.err && !noColor);
    }

    /** Writes a line to standard error, after what standard output has so far. */
    public void tell(String line) {
        out.flush();
        err.println(line);
    }
}
