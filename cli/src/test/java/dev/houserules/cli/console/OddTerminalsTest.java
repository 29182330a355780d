package dev.houserules.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

class OddTerminalsTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    private Terminal sizeless(String keys) throws IOException {
        return new DumbTerminal("test", "xterm", new ByteArrayInputStream(keys.getBytes(UTF_8)), screen, UTF_8);
    }

    @Test
    void aNameTypedDuringTheAnimationKeepsItsFirstLetter() throws IOException {
        try (Keyboard keyboard = new TerminalKeyboard(sizeless("Ana\n"))) {
            assertThat(keyboard.animate(List.of("a", "b"), 60_000)).isTrue();
            assertThat(keyboard.readLine("?", List.of())).contains("Ana");
        }
    }

    @Test
    void aTerminalWithNoSizeShowsThePrompt() throws IOException {
        try (Keyboard keyboard = new TerminalKeyboard(sizeless("Ana\n"))) {
            assertThat(keyboard.readLine("Who is playing? ", List.of())).contains("Ana");
        }
        assertThat(screen.toString(UTF_8)).contains("Who is playing?");
    }
}
