package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.chance.Chance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A seeded pass of the fuzzer's own checks over mangled examples, so that they hold in every build. */
class FuzzTest {
    private static final String ALPHABET = "0123456789 \n-:,[]{}&*\"'xX/F().d+^%<!|\\é";

    @TempDir
    Path folder;

    @Test
    void mangledInputGivesAResultOrAClearRefusal() throws IOException {
        System.setProperty(
                "fuzz.folder", Files.createDirectory(folder.resolve("corpus")).toString());
        Map<String, String> samples = Map.of(
                "scenario",
                Files.readString(Path.of("examples/story.yaml")),
                "csv",
                Files.readString(Path.of("examples/league.csv")),
                "rolls",
                "X 7 / F 3x2 -",
                "marks",
                "X 7/ (8)1 [12]- F9",
                "leaves",
                "7-10 7 . F 5",
                "dice",
                "2d6+d4-3",
                "formula",
                "max(1, 9 ^ level / 2)");
        Chance chance = Chance.seeded(1);
        for (String target : FuzzTarget.TARGETS) {
            for (int i = 0; i < 600; i++) {
                StringBuilder text = new StringBuilder(samples.get(target));
                for (int edits = chance.between(1, 3); edits > 0; edits--) {
                    int at = chance.below(text.length());
                    text.replace(
                            at,
                            at + chance.below(2),
                            ALPHABET.substring(chance.below(ALPHABET.length())).substring(0, 1));
                }
                org.assertj.core.api.Assertions.assertThatCode(
                                () -> FuzzTarget.run(target, text.toString().getBytes(UTF_8)))
                        .as(text.toString())
                        .doesNotThrowAnyException();
            }
        }
    }
}
