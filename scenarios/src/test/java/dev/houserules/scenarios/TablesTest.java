package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.houserules.scenarios.ScenarioResult.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    private static final String BALLS = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
    private static final String BALL_HEADINGS = IntStream.rangeClosed(1, 10)
            .mapToObj(frame -> frame + "a," + frame + "b")
            .collect(joining(",", "Name,", ",10c,Score\n"));
    private static final String FRAME_HEADINGS = "Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Score\n";

    @TempDir
    Path folder;

    private ScenarioResult run(String name, byte[] bytes) throws IOException {
        return Scenario.read(Files.write(folder.resolve(name), bytes)).get(0).run();
    }

    private ScenarioResult table(String text) throws IOException {
        return run("t.csv", text.getBytes(UTF_8));
    }

    private ScenarioResult scenario(String keys, String table) throws IOException {
        Files.writeString(folder.resolve("t.csv"), table);
        return Runs.valid(run("s.yaml", ("game: bowling\ngames-from: t.csv\n" + keys).getBytes(UTF_8)));
    }

    private static void assertWarns(ScenarioResult result, String words) {
        assertThat(Runs.valid(result).warnings()).map(Problem::message).anyMatch(message -> message.contains(words));
    }

    static Stream<String> layoutsOfOneGame() {
        String numbered =
                IntStream.rangeClosed(1, 21).mapToObj(ball -> "Roll " + ball).collect(joining(",", "Name,", "\n"));
        return Stream.of(
                BALL_HEADINGS + "Ana," + BALLS + ",167",
                BALL_HEADINGS + "Ana," + BALLS.replace(",,", ",0,"),
                BALL_HEADINGS + "Ana,,X,7,/,9,-,X,-,-,8,8,/,F,6,X,,X,,X,8,1,167",
                numbered + "Ana," + BALLS.replace(",,", ",0,"),
                numbered + "Ana," + BALLS.replace(",,", ","),
                FRAME_HEADINGS + "Ana,X,7/,9-,X,-8,8 /,-6,X,X,X81,167",
                FRAME_HEADINGS + "Ana,10,7 / 3,9 / 0,10 / 0,0 / 8,8 / 2,0 / 6,10,10,10 / 8 / 1,167",
                "Name,1,2,3,4,5,6,7,8,9,10\nAna,X,7/,90,X,08,82,06,X,X,X 8 1",
                "Ana," + BALLS.replace(",,", ","),
                Splitter.on(',')
                        .omitEmptyStrings()
                        .splitToStream(BALLS)
                        .map(ball -> "Ana\t" + ball)
                        .collect(joining("\n")));
    }

    @ParameterizedTest
    @MethodSource("layoutsOfOneGame")
    void ballsAndFramesInCellsMakeAGame(String text) throws IOException {
        ScenarioResult result = Runs.valid(table(text));
        assertThat(result.fact("players", "Ana", "series")).contains(167L);
        assertThat(result.fact("games", 0, "strikes")).contains(5L);
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aScoreIsCheckedAgainstItsBallsOrStandsAlone() throws IOException {
        Runs.assertProblem(table(BALL_HEADINGS + "Ana," + BALLS + ",176"), Status.FAILED, "2:", "167");
        assertThat(table(BALL_HEADINGS + "Ana" + ",".repeat(22) + "140").fact("players", "Ana", "series"))
                .contains(140L);
    }

    @Test
    void aBallNeverSlidesIntoAnotherFrame() throws IOException {
        Runs.assertProblem(table(BALL_HEADINGS + "Ana,9,,1,2"), Status.INVALID, "2:", "frame 1 is missing a ball");
        Runs.assertProblem(table(BALL_HEADINGS + "Ana,10,5,1,2"), Status.INVALID, "2:", "frame 1 is already over");
        Runs.assertProblem(table(BALL_HEADINGS + "Ana,12"), Status.INVALID, "2:", "12 is more than");
        Runs.assertProblem(table(FRAME_HEADINGS + "Ana,X7,2"), Status.INVALID, "2:", "more than one frame");
    }

    @Test
    void cellsAreReadByTheScenariosRules() throws IOException {
        assertThat(scenario("rules: five-pin", FRAME_HEADINGS + "Ana," + "15,".repeat(9) + "15 15 15")
                        .fact("players", "Ana", "series"))
                .contains(450L);
        assertThat(scenario("rules: no-tap", BALL_HEADINGS + "Ana," + "9,0,".repeat(9) + "9,9,9")
                        .fact("players", "Ana", "series"))
                .contains(300L);
    }

    @Test
    void runningTotalsAreNotTakenForBalls() throws IOException {
        String totals = "Ana,20,39,48,66,74,84,90,120,148,167";
        assertWarns(table(FRAME_HEADINGS + totals + ",167"), "scores, not balls");
        Runs.assertProblem(table(FRAME_HEADINGS + totals), Status.INVALID, "1:", "running totals");
    }

    @Test
    void eachBlockIsReadByItsOwnHeader() throws IOException {
        ScenarioResult result = Runs.valid(table("""
            Scores
            Bowler,Hdcp,G1
            Ana,60,150

            Second night
            Bowler,Game 1,Game 2,Hdcp
            Ana,100,110,60

            Team,Points
            Reds,4
            """));
        assertThat(result.fact("players", "Ana", "series")).contains(360L);
        assertThat(result.facts().toString()).doesNotContain("Second night");
        assertWarns(result, "ignoring the rows under `Team`, `Points`");
        Runs.assertProblem(
                table("rolls,score\n12x10,1\nplayer,rolls,score\nAna,12x10,300"), Status.FAILED, "2:", "300");
    }

    @Test
    void absencesBlindsAndSummariesAreNotABowlersGames() throws IOException {
        ScenarioResult result = Runs.valid(table("""
            Bowler,Team,G1,G2,G3,Series
            Ana,Reds,150,a140,0,290
            Ana,Reds,DNP,b,-,
            Ana,Reds,100,100,100,0
            Handicap,Reds,9,9,9,27
            """));
        assertThat(result.fact("players", "Ana", "series")).contains(150L);
        assertThat(result.fact("players", "Ana", "games")).contains(1L);
        assertThat(result.fact("teams", "Reds", "series")).contains(590L);
        assertWarns(result, "score of 0");
        assertWarns(result, "`Handicap` is not a bowler");
    }

    @ParameterizedTest
    @CsvSource({"260,280,include handicap", "1,2,numbers the series", "yes,no,holds words"})
    void aSeriesThatIsNotTheSumInAnyRowIsIgnored(String first, String second, String reason) throws IOException {
        assertWarns(table("Bowler,G1,G2,Series\nAna,100,110," + first + "\nBo,100,120," + second), reason);
    }

    @Test
    void anAverageIsRoundedDownUnlessAFormulaMadeIt() throws IOException {
        String handicap = "handicap: {base: 200, percent: 100}";
        assertThat(scenario(handicap, "Bowler,Ave,G1,G2\nAna,153.9,100,111").fact("players", "Ana", "handicap"))
                .contains(47L);
        assertThat(scenario(handicap, "Bowler,Book Avg,G1,G2,Average\nAna,150,100,111,105.5\nBo,,,,#DIV/0!")
                        .fact("players", "Ana", "handicap"))
                .contains(50L);
    }

    @Test
    void aMergedTeamReachesDownToAnEmptyRowButNotToAKnownBowler() throws IOException {
        ScenarioResult result = scenario("players: [{name: A}, {name: B}, {name: C, team: Blues}, {name: D}]", """
            Team,Bowler,G1
            Reds,A,1
            ,B,10
            ,C,100

            ,D,200
            """);
        assertThat(result.fact("teams", "Reds", "series")).contains(11L);
        assertThat(result.fact("teams", "Blues", "series")).contains(100L);
        assertWarns(result, "count for no team");
        assertWarns(table("Team,Bowler,G1\nReds,A,1\nReds,B,1\n,C,1"), "count for no team");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        `Bowler`, `Spiel 1`    | Bowler,Spiel 1¶Ana,100
        `Wer`, `Spiel 1`       | Wer,Spiel 1¶Ana,100
        it is not one game     | Bowler,Round 1,Round 2,Total¶Ana,100,110,210
        it is not one game     | Bowler,A,B,C,Total¶Ana,50,60,70,180
        it is not one game     | Bowler,Game,,,Total¶,1,2,3¶Ana,50,60,70,180
        a row for each frame   | Bowler,Frame,Score¶Ana,1,9¶Ana,2,18
        add up to 210, not 201 | Bowler,G1,G2,SS¶Ana,100,110,201
        no header              | Ana,100,110
        """)
    void aTableThatCannotBeReadSaysWhy(String words, String text) throws IOException {
        Runs.assertProblem(table(text.replace('¶', '\n')), Status.INVALID, "", words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Week 1¶Team,Bowler,G1¶Reds,A,100¶,B,10¶¶Week 2¶Team,Bowler,G1¶Reds,A,200¶,B,20",
                "Mixed,,Wk #1¶Team,Bowler,G1¶Reds,A,100¶,B,10¶Mixed,,Wk #2¶Team,Bowler,G1¶Reds,A,200¶,B,20",
                "Team,Bowler,G1¶Week One¶Reds,A,100¶,B,10¶Week 2 - Jan 12,,1/12/26¶Reds,A,200¶,B,20",
                "Wk,Team,Bowler,G1¶1,Reds,A,100¶,,B,10¶2,Reds,A,200¶,,B,20",
                "Date,Team,Bowler,G1¶1/5,Reds,A,100¶1/5,,B,10¶1/12,Reds,A,200¶1/12,,B,20",
                "Wk,Team,Bowler,G1¶1,Reds,A,100¶〃,〃,B,10¶2,〃,A,200¶〃,〃,B,20"
            })
    void weeksArePartedByTitlesOrColumnsAndEachHasItsOwnMergedTeams(String text) throws IOException {
        ScenarioResult result = scenario("league: {}", text.replace('¶', '\n'));
        assertThat(result.fact("weeks", "1", "teams", "Reds", "scores")).contains(List.of(110L));
        assertThat(result.fact("weeks", "2", "teams", "Reds", "scores")).contains(List.of(220L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Ana Wu | Surname,Name,G1,G2¶Lee,Ana,1,2¶Wu,Ana,100,110
        Ana Wu | Surname,Name,G1,G2¶Wu,Ana Wu,100,110
        Ana    | Bowler #,Name,G1,G2¶7,Ana,100,110
        Ana    | Bowler,Game,Score¶Ana,1,100¶,2,110¶,1,50
        """)
    void aBowlerIsFoundHoweverTheSheetNamesThem(String name, String text) throws IOException {
        assertThat(Runs.valid(table(text.replace('¶', '\n'))).fact("players", name, "series"))
                .contains(210L);
    }

    @Test
    void rowsOfHighsAndBlindsAreNoBowlersGames() throws IOException {
        ScenarioResult result = scenario("league: {}", """
            Team,Bowler,G1
            Reds,High,100
            Reds,Blind,140
            Reds,High Game,140
            Reds,Wins,1
            Reds,W/L,1
            Reds,H/C,20
            Reds,Team,240
            Reds,Team Score,240
            """);
        assertThat(result.fact("teams", "Reds", "series")).contains(240L);
        assertThat(result.fact("players", "Blind", "games")).contains(0L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Vacant", "Blind"})
    void anEmptyPlaceBelongsToTheTeamAboveIt(String name) throws IOException {
        ScenarioResult result =
                scenario("league: {}", "Team,Bowler,G1\nReds,?,110\nBlues,Bo,100\n,?,130".replace("?", name));
        assertThat(result.fact("teams", "Blues", "series")).contains(230L);
    }

    @Test
    void aTextFileIsATableUnlessItNamesAGame() throws IOException {
        for (String text : List.of("Bowler\tScore\nAna\t99", "game: bowling\ngames: [{player: Ana, total: 99}]")) {
            assertThat(run("a.txt", text.getBytes(UTF_8)).fact("players", "Ana", "series"))
                    .contains(99L);
        }
    }

    @Test
    void oldWorkbooksAndMixedEncodingsAreNamed() throws IOException {
        Runs.assertProblem(
                run("a.xls", HexFormat.of().parseHex("d0cf11e0a1b11ae10000")),
                Status.INVALID,
                "1:1",
                "save the sheet as CSV");
        assertWarns(run("a.csv", "Bowler,Score\nZoë,99\nZoÃ«,98".getBytes(StandardCharsets.ISO_8859_1)), "mixes UTF-8");
    }
}
