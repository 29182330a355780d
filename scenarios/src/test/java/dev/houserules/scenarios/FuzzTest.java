package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.chance.Chance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A seeded pass of the fuzzer's own checks over mangled examples, so that they hold in every build. */
class FuzzTest {
    private static final String ALPHABET = "0123456789 \n-:,[]{}&*\"'xX/F().d+^%<!|\\é";

    /** The layouts of a table that the example does not show. */
    private static final List<String> TABLES = List.of(
            "Week,Team,Name,Ave,G1,G2,SS\n1,Reds,Ana,150.5,a114,160,274\n,,Bo,,v,0,\n,,Hdcp,,9,9,\n\nName,1,2\nCy,1,2\n",
            "Week 1\nTeam,Name,Game,Score\nReds,Ana,1,99\n,,2,98\nWeek 2,1/5/26\nReds,Blind,1,97\n'',Bo,1,96\n",
            "Name,F1,F2,F3,F10\nAna,X,7 / 3,(8)1,\nBo,-,,,\n",
            "Name,1a,1b,2a,2b,3a,3b\nAna,10,-,7,/,,X\n",
            "Ana,10,7,3,X,0,F\nBo,9,-\n",
            "Ana\t10\nBo\t9\nBo\tF\n");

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
                "results",
                "Round,Home,Away,HG,AG,Winner\n1,A,B,2,1,A\n2,C,7,0,0,C\n3,B,C,,,\n",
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
                StringBuilder text = new StringBuilder(
                        target.equals("csv") && i % 2 == 1 ? TABLES.get(i / 2 % TABLES.size()) : samples.get(target));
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
