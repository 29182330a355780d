package dev.houserules.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;

/** Line editing, history and completion, by JLine. */
final class TerminalKeyboard implements Keyboard {
    private static final int CTRL_C = 3;

    private final Terminal terminal;
    private final LineReader reader;
    private final Size reportedSize;
    private List<String> completions = List.of();

    TerminalKeyboard() throws IOException {
        this(TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(UTF_8)
                .graphemeCluster(false)
                .build());
    }

    TerminalKeyboard(Terminal terminal) {
        this.terminal = terminal;
        // A serial line or a container may report no size, and JLine then draws no prompt.
        reportedSize = terminal.getSize();
        if (hasNoSize()) {
            terminal.setSize(Size.of(80, 24));
        }
        // An answer is one word, whatever spaces, quotes or backslashes it has.
        DefaultParser wholeLine = new DefaultParser() {
            @Override
            public boolean isDelimiterChar(CharSequence buffer, int at) {
                return false;
            }
        };
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(wholeLine.quoteChars(new char[0]).escapeChars(new char[0]))
                .completer(
                        (unused, line, candidates) -> completions.forEach(word -> candidates.add(new Candidate(word))))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .build();
    }

    @Override
    public Optional<String> readLine(String prompt, List<String> words) {
        completions = words;
        try {
            return Optional.of(reader.readLine(prompt.replace("%", "%%")));
        } catch (UserInterruptException | EndOfFileException | java.io.IOError e) {
            return Optional.empty();
        }
    }

    @Override
    public boolean pause(int millis) {
        // What is typed meanwhile is the next answer, so it stays unread: 10 must not become 0.
        return lastKey(() -> terminal.reader().peek(millis)) != CTRL_C;
    }

    @Override
    public boolean animate(List<String> pictures, int millisEach) {
        return lastKey(() -> show(pictures, millisEach)) != CTRL_C;
    }

    private int show(List<String> pictures, int millisEach) throws IOException {
        int key = NonBlockingReader.READ_EXPIRED;
        for (int i = 0; i < pictures.size() && key == NonBlockingReader.READ_EXPIRED; i++) {
            terminal.writer().print(Dialogue.CLEAR + pictures.get(i).replace("\n", "\r\n"));
            terminal.flush();
            key = terminal.reader().peek(millisEach);
        }
        // Anything but a blank or a control key is the start of an answer typed ahead, and stays unread.
        if (key >= 0 && (key == ' ' || Character.isISOControl(key))) {
            terminal.reader().read();
        }
        // An arrow key is several characters; the rest of it is not an answer.
        while (key == '\u001B' && terminal.reader().peek(20) >= 0) {
            terminal.reader().read();
        }
        return key;
    }

    private interface Wait {
        int forKey() throws IOException;
    }

    /** Waits with keys arriving one at a time, unechoed, and Ctrl-C among them. A closed terminal counts as that. */
    private int lastKey(Wait wait) {
        Attributes usual = terminal.enterRawMode();
        Attributes quiet = terminal.getAttributes();
        quiet.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(quiet);
        try {
            return wait.forKey();
        } catch (IOException closed) {
            return CTRL_C;
        } finally {
            terminal.setAttributes(usual);
        }
    }

    private boolean hasNoSize() {
        return reportedSize.getColumns() == 0 || reportedSize.getRows() == 0;
    }

    @Override
    public void close() {
        try {
            if (hasNoSize()) {
                terminal.setSize(reportedSize);
            }
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
