package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario says which column of a table of scores is which, and which rows count. */
class NamedColumnsTest {
    private static final String FOREIGN = """
            Dienstag
            Liga;Kegler;Erstes;Zweites;Summe
            A;Ana;148;171;319
            B;Bo;101;110;211
            """;

    @TempDir
    Path folder;

    private ScenarioResult run(String sheet, String keys) throws IOException {
        Files.writeString(folder.resolve("a.csv"), sheet.replace("|", "\n"));
        return Scenario.read(Files.writeString(folder.resolve("a.yaml"), "{game: bowling, " + keys + "}"))
                .get(0)
                .run();
    }

    private ScenarioResult read(String sheet, String keys) throws IOException {
        return run(sheet, "games-from: {file: a.csv, " + keys + "}");
    }

    private static String games(ScenarioResult result) {
        assertThat(result.problems()).isEmpty();
        List<String> games = new ArrayList<>();
        for (int i = 0; i < ((List<?>) result.fact("games").orElseThrow()).size(); i++) {
            games.add(result.fact("games", i, "player").orElse("nobody") + " "
                    + result.fact("games", i, "score").orElseThrow());
        }
        return String.join(", ", games);
    }

    private static String problem(ScenarioResult result) {
        assertThat(result.problems()).isNotEmpty();
        return result.problems().get(0).message();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "player: Kegler, games: [Erstes, Zweites], series: Summe, ignore: Liga",
                "player: 2, games: [3, 4], series: 5, ignore: [1]",
                "player: kegler, games: [3, ZWEITES], ignore: [1, Summe]"
            })
    void aHeaderOfUnknownHeadingsIsFoundUnderItsTitle(String columns) throws IOException {
        ScenarioResult result = read(FOREIGN, "columns: {" + columns + "}");
        assertThat(games(result)).isEqualTo("Ana 148, Ana 171, Bo 101, Bo 110");
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Ana,90,80|Bo,70,60                             # player: 1, games: [2, 3]
            Tuesday|Cy,DNP,DNP|Ana,90,80|Bo,70,60          # player: 1, games: [2, 3]
            Wer,1,2|Ana,90,80|Bo,70,60                     # player: 1, games: [2, 3]
            Wer,1,2|Ana,90,80|Bo,70,60                     # player: Wer
            Wer,2,1|Ana,80,90|Bo,60,70                     # player: Wer, games: ["1", "2"]
            Wer,9/14,9/21|Ana,90,80|Bo,70,60               # player: 1, games: [2, 3]
            Wer,A,B|Ana,90,80|Bo,70,60                     # player: 1, games: [2, 3]
            Bowler,,|Ana,90,80|Bo,70,60                    # games: [2, 3]
            Wer,P,Q|Ana,90,80||Q,Wer,P|60,Bo,70            # player: Wer, games: [P, Q]
            Reds,P,Q|Ana,90,80||Blues,P,Q|Bo,70,60         # player: 1, games: [2, 3]
            Wer,P,Q|Ana,90,80|Bo,70,60|Total,160,140       # player: Wer, games: [P, Q]
            Bowler,Team,G1,G2|7,Ana,90,80|8,Bo,70,60       # player: Team
            Name,Game 1,Game 2|Ana,80,90|Bo,60,70          # games: [Game 2, Game 1]
            Name,Erstes,Game 2|Ana,90,80|Bo,70,60          # games: [Erstes]
            Name,P,Q,Marks|Ana,90,80,4|Bo,70,60,3          # games: [P, Q]
            Name,G1,G2,Teams,Total|Ana,90,80,x,1|Bo,70,60,y,2 # ignore: [Teams, Total]
            """)
    void everyLayoutGivesTheSameGames(String sheet, String columns) throws IOException {
        assertThat(games(read(sheet, "columns: {" + columns + "}"))).isEqualTo("Ana 90, Ana 80, Bo 70, Bo 60");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Wer,Pkt|Ana,90        # player: Wre, total: Pkt             # no column headed
            Wer,Pkt|Ana,90        # player: 1, total: 3                 # there is no column 3
            Wer,Pkt|Ana,90        # player: Wer, total: Pkt, ignore: 2  # is already in `total`
            Wer,P,S|Ana,90,90     # player: Wer, total: P, series: S    # needs `games` too
            Wer,P,Q,S|Ana,9,8,170 # player: 1, games: [P, Q], series: S # add up to 17, not 170
            Wer,P,M|Ana,90,X      # player: Wer, games: [P], marks: M   # cannot have `games` beside
            Ana,15O|Bo,90         # player: 1, total: 2                 # must be a number
            """)
    void aSlipIsRefusedWithItsCause(String sheet, String columns, String outcome) throws IOException {
        ScenarioResult result = read(sheet, "columns: {" + columns + "}");
        assertThat(problem(result)).contains(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Wer,Erstes,Zweites,Summe|Ana,90,80,170      # Ana 90, Ana 80
            Bowler,Round 1,Round 2,Total|Ana,90,80,170  # Ana 90, Ana 80
            Bowler,Game 1,Game 1|Ana,90,80              # Ana 90, Ana 80
            Bowler,scor|Ana,90                          # Ana 90
            Ana,90,80|Bo,70,60                          # Ana 90, Ana 80, Bo 70, Bo 60
            Wer,Spiel|Ana,X X X X X X X X X X X X       # Ana 300
            """)
    void aRefusalShowsColumnsThatReadTheTable(String sheet, String games) throws IOException {
        String refusal = problem(run(sheet, "games-from: a.csv"));
        assertThat(refusal).contains("starting from columns: {");
        assertThat(games(read(sheet, refusal.substring(refusal.lastIndexOf("columns: {")))))
                .isEqualTo(games);
    }

    @Test
    void whereSeesTheWeekThatIsCarriedDown() throws IOException {
        String sheet = """
                Week,Bowler,Score
                1,Ana,90
                ,Bo,80
                2,Ana,70
                ,Bo,60
                """;
        assertThat(games(read(sheet, "where: {Week: 2}"))).isEqualTo("Ana 70, Bo 60");
        assertThat(problem(read(sheet, "where: {Week: 3}"))).contains("keeps no rows");
    }

    @Test
    void aRowThatWhereCannotJudgeGetsAWarning() throws IOException {
        ScenarioResult result = read("Liga,Bowler,Score|A,Ana,90|,Bo,80|B,Cy,oops", "where: {Liga: A}");
        assertThat(games(result)).isEqualTo("Ana 90");
        assertThat(result.warnings())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("row 3", "left out");
    }

    @Test
    void aFileMayBeListedAgainUnlessAGameWouldCountTwice() throws IOException {
        String sheet = "Heim,P,Gast,Q|Ana,90,Bo,80";
        String list =
                "games-from: [{file: a.csv, columns: {player: Heim, total: P}}, {file: a.csv, columns: {player: Gast, total: %s}}]";
        assertThat(games(run(sheet, list.formatted("Q")))).isEqualTo("Ana 90, Bo 80");
        assertThat(problem(run(sheet, list.formatted("P")))).contains("would count twice");
    }

    @Test
    void aTournamentNamesTheColumnsOfItsOwnTable() throws IOException {
        ScenarioResult result = run("Wer,Pkt|Ana,90|Bo,120", """
                games: [{player: Ana, total: 200}, {player: Bo, total: 100}],
                tournament: {format: single-elimination, games-from: {file: a.csv, columns: {player: Wer, total: Pkt}}}
                """);
        assertThat(result.problems()).isEmpty();
        assertThat(result.fact("tournament", "champion")).contains("Bo");
    }
}
