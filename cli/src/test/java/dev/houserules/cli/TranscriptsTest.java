package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A {@code console} block of the manual is real output. A line of just an ellipsis stands for any lines. */
class TranscriptsTest {
    private static final Pattern TRANSCRIPT =
            Pattern.compile("(?ms)^```console\\n\\$ (?:bin/)?scenario ([^\\n]*)\\n(.*?)^```");
    private static final Pattern COPY = Pattern.compile("(?m)^cp -r (scenarios/\\w+)");
    private static final Pattern FILE = Pattern.compile("scenarios/.*|handed-in|[\\w-]+\\.(yaml|java|py)");
    private static final Path README = Path.of("../README.md");

    /** The commands with which the manual shows a failure, and their exit statuses. Every other must succeed. */
    private static final Map<String, Integer> FAILING = Map.ofEntries(
            Map.entry("odds ogre.yaml", 1),
            Map.entry("odds encounter.yaml --vary characters.Wolf.count=1..5", 1),
            Map.entry("odds ogre.yaml --vary species.ogre.health=65..80:3", 1),
            Map.entry("odds scenarios/examples/fair-handicap.yaml --set handicap.percent=90", 1),
            Map.entry("odds scenarios/examples/fair-handicap.yaml --vary handicap.percent=80,90,100,110", 1),
            Map.entry("odds fair-pig.yaml --load Pig.java", 1),
            Map.entry("run scenarios/examples/story.yaml --seeds 1000", 2),
            Map.entry("grade -- python3 score.py", 1),
            Map.entry("grade --class handed-in -- python3 {}", 1),
            Map.entry("grade --class handed-in --cases bowling.yaml --format csv -- python3 {}", 1),
            Map.entry("grade --cases dodger.yaml -- python3 first-try.py", 1));

    @Test
    void everyTranscriptIsWhatTheCommandPrints() throws IOException {
        assertThat(TRANSCRIPT.matcher(Files.readString(README)).results()).isNotEmpty();
        assertTranscripts(Files.readString(README));
        for (File page : Path.of("../docs").toFile().listFiles((folder, name) -> name.endsWith(".md"))) {
            assertTranscripts(Files.readString(page.toPath()));
        }
    }

    /** A guide works in the folder that it last copied, and so gives its files by their names alone. */
    private static void assertTranscripts(String page) {
        assertThat(TRANSCRIPT.matcher(page).results()).allSatisfy(transcript -> {
            // CI has Python, and a user who only builds the jars need not.
            if (transcript.group(1).contains("python3") && !Boolean.getBoolean("everything")) {
                return;
            }
            String folder = COPY.matcher(page.substring(0, transcript.start()))
                    .results()
                    .map(copy -> "../" + copy.group(1) + "/")
                    .reduce("../", (earlier, later) -> later);
            Cli cli = Cli.run(Pattern.compile("\"[^\"]*\"|\\S+")
                    .matcher(transcript.group(1))
                    .results()
                    .map(word -> word.group().replace("\"", ""))
                    .map(word -> FILE.matcher(word).matches() ? folder + word : word)
                    .toArray());
            assertThat((cli.out() + cli.err()).replace(folder, "").replace("\r", ""))
                    .containsSubsequence(Splitter.on("…\n").omitEmptyStrings().splitToList(transcript.group(2)));
            assertThat(cli.status()).as(transcript.group(1)).isEqualTo(FAILING.getOrDefault(transcript.group(1), 0));
        });
    }
}
