package dev.houserules.dodger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordFileTest {
    @TempDir
    Path folder;

    private RecordFile holding(String text, Charset charset) throws IOException {
        return RecordFile.at(Files.writeString(folder.resolve("punt_max.txt"), text, charset));
    }

    @Test
    void aMissingOrEmptyFileIsZero() throws IOException {
        RecordFile missing = RecordFile.at(folder.resolve("new/punt_max.txt"));
        assertThat(missing.read()).isZero();
        assertThat(missing.submit(0)).isFalse();
        assertThat(missing.submit(10)).isTrue();
        assertThat(missing.path()).hasContent("10");
        assertThat(holding("", UTF_8).submit(20)).isTrue();
        assertThat(folder).isDirectoryNotContaining("glob:**unreadable*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void onlyAHigherScoreIsARecord(String charset) throws IOException {
        RecordFile record = holding("\uFEFF 0120\r\n", Charset.forName(charset));
        assertThat(record.read()).isEqualTo(120);
        assertThat(record.submit(120)).isFalse();
        assertThat(record.submit(130)).isTrue();
        assertThat(record.path()).hasContent("130");
    }

    @Test
    void aGarbledFileIsSetAside() throws IOException {
        assertThat(holding("lots", UTF_8).submit(10)).isTrue();
        assertThat(holding("5" + " ".repeat(5000) + "x", UTF_8).read()).isZero();
        assertThat(holding("-5", UTF_8).submit(20)).isTrue();
        assertThat(folder.resolve("punt_max.txt.unreadable-1")).hasContent("lots");
        assertThat(folder.resolve("punt_max.txt.unreadable-2")).hasContent("-5");
    }

    @Test
    void aReadOnlyFileIsLeftAlone() throws IOException {
        RecordFile record = holding("50", UTF_8);
        assertThat(record.path().toFile().setReadOnly()).isTrue();
        assertThat(record.submit(50)).isFalse();
        assertThatThrownBy(() -> record.submit(60)).isInstanceOf(IOException.class);
        assertThat(record.read()).isEqualTo(50);
        assertThat(RecordFile.at(folder).isWritable()).isFalse();
    }

    @Test
    void twoProcessesAtOnceKeepTheHigherScore() throws Exception {
        Path file = folder.resolve("punt_max.txt");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Rival.class.getName(),
                        file.toString())
                .start();
        RecordFile record = RecordFile.at(file);
        long highest = 0;
        while (other.isAlive()) {
            long seen = record.read();
            assertThat(seen).isGreaterThanOrEqualTo(highest);
            highest = seen + 1;
            record.submit(highest);
        }
        assertThat(other.exitValue()).isZero();
        assertThat(record.read()).isGreaterThanOrEqualTo(300_000_000);
    }

    static final class Rival {
        private Rival() {}

        public static void main(String[] arguments) throws IOException {
            RecordFile record = RecordFile.at(Path.of(arguments[0]));
            for (long score = 1_000_000; score <= 300_000_000; score += 1_000_000) {
                assertThat(record.submit(score)).isTrue();
                assertThat(record.read()).isGreaterThanOrEqualTo(score);
            }
        }
    }
}
