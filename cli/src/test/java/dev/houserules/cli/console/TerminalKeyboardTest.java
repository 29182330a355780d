package dev.houserules.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

class TerminalKeyboardTest {
    private static final int UNTIL_A_KEY = 60_000;

    private static Keyboard typed(String keys) throws IOException {
        return new TerminalKeyboard(
                new DumbTerminal(new ByteArrayInputStream(keys.getBytes(UTF_8)), OutputStream.nullOutputStream()));
    }

    @Test
    void whatIsTypedDuringAPauseIsTheNextAnswer() throws IOException {
        try (Keyboard keyboard = typed("10\n")) {
            assertThat(keyboard.pause(UNTIL_A_KEY)).isTrue();
            assertThat(keyboard.readLine("?", List.of())).contains("10");
        }
    }

    @Test
    void aSpaceThatSkipsAnAnimationIsNoAnswer() throws IOException {
        try (Keyboard keyboard = typed(" Ana\n")) {
            assertThat(keyboard.animate(List.of("a", "b"), UNTIL_A_KEY)).isTrue();
            assertThat(keyboard.readLine("?", List.of())).contains("Ana");
        }
    }

    @Test
    void controlCLeavesDuringEither() throws IOException {
        try (Keyboard keyboard = typed("\u0003")) {
            assertThat(keyboard.pause(UNTIL_A_KEY)).isFalse();
            assertThat(keyboard.animate(List.of("a"), UNTIL_A_KEY)).isFalse();
        }
    }
}
