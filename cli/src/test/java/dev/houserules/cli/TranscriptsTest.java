package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A {@code console} block of the manual is real output. A line of just an ellipsis stands for any lines. */
class TranscriptsTest {
    private static final Pattern TRANSCRIPT =
            Pattern.compile("(?ms)^```console\\n\\$ (?:bin/)?scenario ([^\\n]*)\\n(.*?)^```");

    @Test
    void everyTranscriptIsWhatTheCommandPrints() throws IOException {
        StringBuilder manual = new StringBuilder(Files.readString(Path.of("../README.md")));
        for (File page : Path.of("../docs").toFile().listFiles((folder, name) -> name.endsWith(".md"))) {
            manual.append(Files.readString(page.toPath()));
        }
        assertThat(TRANSCRIPT.matcher(manual).results()).hasSizeGreaterThan(3).allSatisfy(transcript -> {
            // CI has Python, and a user who only builds the jars need not.
            if (transcript.group(1).contains("python3") && !Boolean.getBoolean("everything")) {
                return;
            }
            Cli cli = Cli.run(Pattern.compile("\"[^\"]*\"|\\S+")
                    .matcher(transcript.group(1))
                    .results()
                    .map(word -> word.group().replace("\"", "").replaceFirst("^scenarios/", "../scenarios/"))
                    .toArray());
            assertThat((cli.out() + cli.err()).replace("../", "").replace("\r", ""))
                    .containsSubsequence(Splitter.on("…\n").omitEmptyStrings().splitToList(transcript.group(2)));
        });
    }
}
