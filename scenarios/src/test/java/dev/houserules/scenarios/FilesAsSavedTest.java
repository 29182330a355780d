package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.scenarios.ScenarioResult.Status;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesAsSavedTest {
    private static final String YAML =
            "game: bowling\ngames:\n  - {player: Éowyn, rolls: 12x10, expect: {max-possible: 300}}\n";
    private static final String CSV = "player,rolls,score\nÉowyn,12x10,300\n";

    @TempDir
    Path folder;

    private ScenarioResult run(String name, byte[] bytes) throws IOException {
        return Scenario.read(Files.write(folder.resolve(name), bytes)).get(0).run();
    }

    private ScenarioResult table(String text) throws IOException {
        return run("t.csv", text.replace("¶", "\n").getBytes(UTF_8));
    }

    static Stream<Function<String, byte[]>> savings() {
        Stream<Function<String, byte[]>> encodings = Stream.of("UTF-8", "UTF-16LE", "UTF-16BE")
                .map(charset -> text -> ("\uFEFF" + text).getBytes(Charset.forName(charset)));
        Stream<UnaryOperator<String>> edits = Stream.of(
                text -> text.replace("\n", "\r\n"),
                text -> text.replace('\n', '\r'),
                text -> "~~~\n" + text + "~~~",
                text -> "\n```yaml\n" + text + "```\n",
                text -> text.replace(' ', '\u00A0'),
                String::strip,
                text -> text.replace("300", "\"0300.0\""),
                text -> text.replace("player", "PLAYER").replace("max-possible", "maxPossible"));
        return Stream.concat(
                Stream.concat(
                        encodings,
                        Stream.<Function<String, byte[]>>of(text -> text.getBytes(Charset.forName("windows-1252")))),
                edits.map(edit -> text -> edit.apply(text).getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("savings")
    void bothFormatsReadAsTheCleanFile(Function<String, byte[]> saving) throws IOException {
        assertThat(Runs.passed(run("a.yaml", saving.apply(YAML))).facts())
                .isEqualTo(run("a.yaml", YAML.getBytes(UTF_8)).facts());
        assertThat(Runs.passed(run("a.csv", saving.apply(CSV))).facts())
                .isEqualTo(table(CSV).facts());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "player;rolls;score¶Éowyn;12x10;300,0",
                "player,rolls,Total Score¶Éowyn,12x10,300",
                "Final score,player,rolls,score¶330,Éowyn,12x10,300",
                "player\trolls\tscore¶Éowyn\t12x10\t300",
                "sep=|¶player|rolls|score¶Éowyn|12x10|300",
                "Week 1, lane \"4\"¶Score,,¶,,¶¶Total , Bowler,Lane,Rolls¶¶300,Éowyn,4,\"6x10,\n6x10\"¶,,,"
            })
    void aTableReadsHoweverItIsLaidOut(String text) throws IOException {
        ScenarioResult result = Runs.passed(table(text));
        assertThat(result.facts()).isEqualTo(table(CSV).facts());
        assertThat(result.checks()).isEqualTo(1);
    }

    @Test
    void aSheetOfTotalsSkipsAbsencesAndNamesWhatItIgnores() throws IOException {
        ScenarioResult result = Runs.valid(
                table(
                        "Name,Game 2,Game 1,Total,Paid¶Ana,,150,150,yes¶Bo,100,120,220,¶Name,Game 2,Game 1,Total,Paid¶Cy,,,,¶Total,100,270,370,"));
        assertThat(result.fact("games", 1, "score")).contains(120L);
        assertThat(result.fact("players", "Ana", "games")).contains(1L);
        assertThat(result.fact("players", "Cy", "average")).isEmpty();
        assertThat(result.warnings())
                .map(Problem::message)
                .containsExactly(
                        "row 1, column 5: ignoring `Paid`",
                        "row 6, column `Name`: ignoring this row, which adds up the others");
        assertThat(Runs.valid(table("player,score¶,120")).warnings())
                .singleElement()
                .asString()
                .contains("names no player");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '§',
            value = {
                "FAILED|3:7|row 3, column `score`: game 2: score is 0, expected 1|rolls,score¶12x10,300¶20x00,1",
                "INVALID|2:4|row 2, column `rolls`: game 1: frame 1, ball 2|name,rolls¶,5 6",
                "INVALID|1:7|did you mean `score`|rolls,scor¶12x10,1",
                "INVALID|1:15|did you mean `Game 2`|player,Game 1,Gme 2¶A,1,2",
                "INVALID|1:13|repeats|rolls,score,total¶1,1,1",
                "INVALID|2:5|no heading|name,rolls¶a,1,2",
                "INVALID|1:1|no header|1,2¶3,4",
                "INVALID|1:1|no games|player,score¶",
                "INVALID|2:3|row 2, column `score`: this cell must be a number|player,score¶A,DNF",
                "INVALID|2:7|add up to 3, not 4|name,Game 1,Game 2,total¶A,1,2,4¶B,1,2,3",
                "INVALID|3:3|Blues here, but Reds|player,team,score¶A,Reds,1¶A,Blues,1",
                "INVALID|2:|not valid CSV|player,score¶\"A,1"
            })
    void aFaultInATableNamesItsPlace(Status status, String place, String words, String text) throws IOException {
        Runs.assertProblem(table(text), status, place, words);
    }

    @Test
    void aTeamsTotalsAreNotCountedTwiceInSilence() throws IOException {
        String players = "Bowler,Team,Game 1¶Ana,Reds,100¶Bo,Reds,120¶";
        assertThat(table(players + "Reds Total,,220").facts())
                .isEqualTo(table(players).facts());
        assertThat(table(players + "Reds,,220").warnings())
                .singleElement()
                .asString()
                .contains("call it `Reds total`");
    }

    @Test
    void aMissNeedsNoQuotesInAList() {
        ScenarioResult result = Runs.valid("game: bowling¶games: [{name: 'a -, [-]', rolls: [-, 9,¶  -,-, 8, -]}]");
        assertThat(result.fact("games", 0, "marks")).contains("-9 -- 8-");
        assertThat(result.fact("games", 0, "name")).contains("a -, [-]");
    }

    @Test
    void whatIsNotTextSaysSo() throws IOException {
        Runs.assertProblem(
                run("a.yaml", YAML.getBytes(StandardCharsets.UTF_16LE)), Status.INVALID, "1:1", "byte order mark");
        Runs.assertProblem(run("a.csv", new byte[] {'P', 'K', 3, 4, 0}), Status.INVALID, "1:1", "workbook");
    }

    @Test
    void anEmojiMayStandAtTheEdgeOfTheParsersBuffer() {
        for (int padding = (1 << 19) - 4; padding < (1 << 19) + 2; padding++) {
            assertThat(Runs.run("#" + "a".repeat(padding) + "🎳¶" + YAML).status())
                    .isEqualTo(Status.PASSED);
        }
    }
}
