package dev.houserules.scenarios;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.SimulatedBowler;
import dev.houserules.scenarios.ScenarioResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BowlingHouseRulesTest {
    @TempDir
    Path folder;

    private ScenarioResult table(String rules, String table) throws IOException {
        Files.writeString(folder.resolve("t.csv"), table.replace('¶', '\n'));
        Path file = Files.writeString(folder.resolve("s.yaml"), "game: bowling\ngames-from: t.csv\nrules: " + rules);
        return Scenario.read(file).get(0).run();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules: {frames: 21}¶games: [{total: 400}]                             | 2:17 | limit of 20
            rules: {like: five-pin, strike-at: 8}¶games: [{total: 400}]           | 2:36 | only a cleared rack
            rules: {frames: 5, free-strikes: [2, 7]}¶games: [{total: 1}]          | 2:38 | has frames 1 to 5
            rules: {frames: 5, free-strikes: [5]}¶games: [{total: 1}]             | 2:35 | it is the last frame
            rules: {frams: 5}¶games: [{total: 1}]                                 | 2:9  | did you mean `frames`
            rules: {frames: 5}¶games: [{total: 151}]                              | 3:17 | more than 150
            games: [{total: 451}]                                                 | 2:17 | more than 300
            players: [{name: A, entering-average: 451}]¶games: [{total: 1}]       | 2:39 | 450
            rules: {frames: 20}¶league: {vacancy: 601}¶games: [{total: 1, player: A}] | 3:19 | 600
            handicap: {base: 451, percent: 90}¶games: [{total: 1}]                | 2:18 | 450
            """)
    void aRefusalPointsAtItsValueAndFollowsTheRules(String yaml, String place, String words) {
        ScenarioResult result = Runs.run("game: bowling¶" + yaml);
        Runs.assertProblem(result, Status.INVALID, place, words);
        assertThat(result.problems()).hasSize(1);
    }

    @Test
    void aLeagueOfLongGamesTakesScoresAndAveragesAbove450() {
        Runs.passing("""
                game: bowling
                rules: {frames: 20}
                handicap: {base: 560, percent: 100}
                league: {vacancy: 460}
                players: [{name: Ana, entering-average: 500, team: Reds}]
                games: [{player: Ana, total: 600}]
                expect: {teams: {Reds: {series-with-handicap: 660}}}
                """);
    }

    @Test
    void settingOneHouseRuleKeepsTheNamedSet() {
        Scenario noTap = Scenario.parse("game: bowling\nrules: no-tap\ngames: [{rolls: 7x9}]")
                .get(0);
        assertThat(Runs.valid(noTap.with("rules.frames", "5").run()).number("games", 0, "score"))
                .isEqualTo(150);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {frames: 3, free-strikes: [2]} | Name,F1,F2,F3,Score¶Ana,72,X,7/5,44          | 72 X 7/5
            {frames: 3, free-strikes: [2]} | Name,F1,F2,F3¶Ana,72,,7/5                    | 72 X 7/5
            {frames: 3, free-strikes: [1]} | Name,F1,F2,F3¶Ana,10,X,7/5                   | X X 7/5
            {frames: 3, free-strikes: [2]} | Name,1,2,3¶Ana,72,X,7/5                      | 72 X 7/5
            {frames: 3, free-strikes: [2]} | Name,1a,1b,2a,2b,3a,3b,Fill¶Ana,7,2,X,,7,3,5 | 72 X 7/5
            {frames: 3, free-strikes: [2]} | Name,B1,B2,B3,B4,B5,B6,B7¶Ana,7,2,10,,7,3,5  | 72 X 7/5
            {frames: 3, free-strikes: [2]} | Name,B1,B2,B3,B4,B5,B6,B7¶Ana,7,2,10,,7      | 72 X 7
            {frames: 3, free-strikes: [2]} | Name,B1,B2,B3,B4,B5,B6,B7¶Ana,7,2,7,3,5      | 72 X 7/5
            {frames: 1}                    | Name,Frame 1¶Ana,XXX                         | XXX
            ten-pin                        | Name,Rules,F1,F2,Score¶Ana,{frames: 2},X,72,28 | X 72
            """)
    void aTableHasColumnsForTheFramesOfItsRules(String rules, String table, String marks) throws IOException {
        assertThat(Runs.valid(table(rules, table)).fact("games", 0, "marks")).contains(marks);
    }

    @Test
    void twentyFramesMayHaveAColumnForEachFrameOrBall() throws IOException {
        for (String heading : List.of("#", "Frame #", "F# B1,F# B2")) {
            String header = IntStream.rangeClosed(1, 20)
                    .mapToObj(frame -> heading.replace("#", Integer.toString(frame)))
                    .collect(joining(",", "Name,", "¶Ana"));
            ScenarioResult result = table("{frames: 20}", header + (heading.contains(",") ? ",7,2" : ",72").repeat(20));
            assertThat(Runs.valid(result).number("games", 0, "score")).isEqualTo(180);
        }
    }

    @Test
    void aTableIsRefusedWhereItBreaksItsRules() throws IOException {
        Runs.assertProblem(
                table("{frames: 3, free-strikes: [2]}", "Name,F1,F2,F3¶Ana,72,81,72"),
                Status.INVALID,
                "2:8",
                "frame 2 is a free strike");
        Runs.assertProblem(table("{frames: 20}", "Name,Avg,Score¶Ana,601,500"), Status.INVALID, "2:5", "600");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {frames: 5} | Name,F1,F2,F3,F4,F5¶Ana,20,40,60,80,90
            {frames: 5} | Name,F1,F2,F3,F4,F5,Total¶Ana,20,40,60,80,90,
            {frames: 3} | Name,F1,F2,F3¶Ana,7,16,24¶Bo,18,27,36
            ten-pin     | Name,F1,F2,F3,Rules¶Ana,18,27,36,{frames: 3}
            """)
    void theRunningTotalsOfAShortGameAreNotReadAsBalls(String rules, String table) throws IOException {
        Runs.assertProblem(table(rules, table), Status.INVALID, "1:6", "running totals");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {frames: 3}                    | Name,F1,F2,F3¶Ana,72,81,90           | 27 |
            {frames: 3}                    | Name,F1,F2,F3¶Ana,1 8,2 7,3 6        | 27 |
            {frames: 3}                    | Name,F1,F2,F3,Score¶Ana,18,27,36,27  | 27 |
            {frames: 3, like: world}       | Name,F1,F2,F3¶Ana,10,10,10           | 90 |
            {frames: 3}                    | Name,F1,F2,F3¶Ana,20,18,17           | 19 | taken to hold balls
            {frames: 1}                    | Name,F1¶Ana,18                       | 9  | taken to hold balls
            {frames: 3, free-strikes: [2]} | Name,B1,B2,B3,B4,B5¶Ana,7,2,X,7,2    | 55 | the game scores 37
            {frames: 3, free-strikes: [2]} | Name,B1,B2,B3,B4,B5¶Ana,7,2,7,3,5    | 44 |
            """)
    void aRowIsWarnedOfOnlyIfItCanBeReadInTwoWays(String rules, String table, int score, String warning)
            throws IOException {
        ScenarioResult result = Runs.valid(table(rules, table));
        assertThat(result.number("games", 0, "score")).isEqualTo(score);
        assertThat(result.warnings())
                .hasSize(warning == null ? 0 : 1)
                .allMatch(given -> given.message().contains(warning));
    }

    @ParameterizedTest
    @ValueSource(strings = {"81", "8 1", "9/", "8-"})
    void aSecondBallAfterAHouseStrikeIsRefusedInThoseWords(String frame) throws IOException {
        Runs.assertProblem(
                table("{frames: 3, strike-at: 8, free-strikes: [2]}", "Name,F1,F2,F3¶Ana," + frame + ",X,72"),
                Status.INVALID,
                "2:5",
                "is a strike under these rules");
    }

    @Test
    void aLongSheetIsDrawnTenFramesToARow() {
        assertThat(ScenarioReport.scoreSheet("", BowlingGame.start(RuleSet.TEN_PIN.withFrames(20)), false)
                        .lines())
                .hasSize(9)
                .allMatch(line -> line.length() < 80);
    }

    @Test
    void aSaveRestoresEqualGamesAtEveryBall() {
        Random random = new Random(1);
        for (RuleSet like : RuleSet.all()) {
            BowlingSession session = BowlingSession.start();
            BowlingGame game = BowlingGame.start(like.withFrames(12).withFreeStrikes(1, 5));
            while (!game.isComplete()) {
                session = session.withGame("Ana", game);
                int way = random.nextInt(6);
                game = way == 0
                        ? game.foul()
                        : way == 1 || game.standing().isEmpty()
                                ? game.roll(game.legalCounts().get(1))
                                : SimulatedBowler.CASUAL.bowl(game, random);
            }
            session = session.withGame("007", game).withGame("No", BowlingGame.start(like));
            Scenario saved = Scenario.parse(session.toYaml()).get(0);
            saved.run().requirePassed();
            assertThat(session.toYaml()).contains("  frames: 12");
            assertThat(BowlingSession.from(saved).games()).isEqualTo(session.games());
            assertThat(BowlingSession.from(saved).players()).isEqualTo(session.players());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {game: bowling, games: [{total: 100}]} | its balls are not recorded
            {game: bowling, games: [{rolls: 5 6}]} | more than the 5 standing
            {game: bowling, gmes: []}              | did you mean `games`
            {game: dodger}                         | not a bowling scenario
            """)
    void aScenarioWithNoBallsToGoOnFromIsNotResumed(String yaml, String words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BowlingSession.from(Scenario.parse(yaml).get(0)))
                .withMessageContaining(words);
    }
}
