package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.Runs.passing;
import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.Runs.valid;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BowlingOddsTest {
    private static final String UNEVEN = """
            game: bowling
            handicap: {base: 210, percent: 80}
            players: [{name: Mia, entering-average: 135}, {name: Raj, entering-average: 190}]
            tune: {handicap.percent: {min: 70, max: 120}}
            odds: {expect: {wins: {Mia: {min: 49%, max: 51%}}}}
            """;

    private static Scenario scenario(String yaml) {
        return Scenario.parse(yaml).get(0);
    }

    private static void assertForm(ScenarioResult result, String player, int form) {
        assertThat(result.number("odds", "scores", player, "mean")).isCloseTo(form, within(0.5));
    }

    @Test
    void formComesFromCompleteGamesAndOnlyThenFromTheEnteringAverage() {
        ScenarioResult result = valid("""
                game: bowling
                players: [{name: Mia, entering-average: 100}, {name: Raj, entering-average: 190}]
                games: [{player: Mia, total: 140}, {player: Mia, marks: X}, {player: Mia, total: 180}]
                odds:
                """);
        assertForm(result, "Mia", 160);
        assertForm(result, "Raj", 190);
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void inAGameInProgressEachLastGameIsThatGameAndIsNoPartOfTheForm() throws IOException {
        ScenarioResult result = passing("""
                game: bowling
                players: [{name: Mia}, {name: Raj}, {name: Kit, entering-average: 120}]
                games:
                  - {player: Mia, total: 150}
                  - {player: Raj, total: 170}
                  - {player: Mia, total: 300}
                  - {player: Raj, marks: 9-}
                odds:
                  expect:
                    scores: {Mia: {exactly: {300: 1}}, Raj: {at-most: {279: 1}}}
                    wins: {Raj: 0}
                    matchups: {Mia: {Raj: 1, Mia: null}}
                """);
        assertForm(result, "Kit", 120);
        assertThat(result.number("odds", "wins", "Mia")).isBetween(0.999, Math.nextDown(1.0));
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(result))
                .withDetail(ScenarioReport.Detail.RESULTS)
                .writeText(text);
        assertThat(text.toString())
                .containsPattern("Mia +150 +finished")
                .containsPattern("Raj +170 +9 in frame 2")
                .containsPattern("Kit +120 +to start");
    }

    @Test
    void aTieIsShared() {
        passing("""
                game: bowling
                handicap: {base: 200, percent: 100}
                players:
                  - {name: Mia, entering-average: 150}
                  - {name: Raj, entering-average: 200}
                  - {name: Kit, entering-average: 200}
                games: [{player: Mia, total: 130}, {player: Raj, total: 180}, {player: Kit, rolls: 18x0}]
                odds: {expect: {wins: {Mia: 50.0000%, Raj: 50.0000%, Kit: 0}}}
                """);
    }

    @Test
    void aNewGameOfALeagueHasTheComingWeeksAverageAndHandicap() {
        ScenarioResult result = valid("""
                game: bowling
                handicap: {base: 200, percent: 100}
                league: {}
                games: [{player: Mia, week: 1, total: 120}, {player: Mia, week: 2, total: 160}, {player: Raj, week: 1, total: 200}]
                odds:
                """);
        assertForm(result, "Mia", 140);
        assertThat(result.number("odds", "wins", "Mia")).isCloseTo(0.5, within(0.02));
    }

    @Test
    void aLeagueGameInProgressKeepsTheHandicapOfItsWeek() {
        // Both get 100 pins in week 2, so Raj's 30 at most cannot catch Mia's 60. Next week she gets only 47.
        passing("""
                game: bowling
                handicap: {base: 200, percent: 100}
                league: {}
                games:
                  - {player: Mia, week: 2, total: 300}
                  - {player: Mia, week: 2, total: 60}
                  - {player: Raj, week: 2, rolls: 18x0 10}
                  - {player: Mia, week: 1, total: 100}
                  - {player: Raj, week: 1, total: 100}
                odds: {expect: {wins: {Mia: 1}, scores: {Mia: {median: 60}}}}
                """);
    }

    @Test
    void aLeagueNeedsNoGamesEither() {
        assertForm(
                valid("{game: bowling, league: {}, players: [{name: Mia, entering-average: 99}], odds: {}}"),
                "Mia",
                99);
    }

    @Test
    void aNewGameIsUnderTheScenariosRules() {
        ScenarioResult result =
                valid("{game: bowling, rules: five-pin, players: [{name: Mia, entering-average: 320}], odds: {}}");
        assertForm(result, "Mia", 320);
    }

    @Test
    void aPlayerWithNoAverageIsRefused() {
        assertProblem(run("game: bowling¶games: [{player: Mia, marks: X}]¶odds:"), INVALID, "2:", "Mia's average");
        assertProblem(run("game: bowling¶league: {}¶players: [{name: Mia}]¶odds: {}"), INVALID, "4:", "Mia's average");
    }

    @Test
    void oddsNeedAPlayer() {
        assertProblem(scenario("game: bowling\ngames: [{rolls: 12x10}]").odds(), INVALID, "1:", "nobody to have odds");
    }

    @Test
    void aMistypedGameIsRefusedUnlessItIsMeant() {
        String yaml = "game: bowling\ngames: [{player: Mia, total: 150}, {player: Mia, rolls: 5 6%s}]";
        assertProblem(scenario(yaml.replace("%s", "")).odds(), INVALID, "2:", "too-many-pins");
        assertForm(
                valid(scenario(yaml.replace("%s", ", expect: {error: too-many-pins}"))
                        .odds()),
                "Mia",
                150);
    }

    @Test
    void anUnfinishedGameStillGetsItsWarningWithoutAnOddsBlock() {
        assertThat(valid("{game: bowling, games: [{player: Mia, marks: X}]}").warnings())
                .hasSize(1);
    }

    private static String field(int players) {
        return IntStream.range(0, players)
                .mapToObj(i -> "{name: P" + i + ", entering-average: " + (150 + i % 2) + "}")
                .collect(joining(", ", "game: bowling\nplayers: [", "]\n"));
    }

    @Test
    void aLargeFieldListsNoMatchupsButAnswersForAny() {
        ScenarioResult result = passing(field(101) + "odds: {expect: {matchups: {P0: {'*': {min: 48%, max: 50.1%}}}}}");
        assertThat(result.checks()).isEqualTo(100);
        assertThat(result.fact("odds", "matchups")).contains(Map.of());
    }

    @Test
    void moreThanAThousandPlayersAreRefused() {
        assertProblem(run(field(1001) + "odds: {}"), INVALID, "3:", "limit of 1,000 players");
    }

    @Test
    void anUnfairHandicapIsTunedToAboutAHundredPercent() {
        assertThat(scenario(UNEVEN).run().status()).isEqualTo(FAILED);
        Tuning tuning = scenario(UNEVEN).tune();
        passed(tuning.result());
        assertThat(Integer.parseInt(tuning.changes().get(0).to())).isBetween(96, 104);
    }

    @Test
    void moreHandicapHelpsTheWeakerBowler() {
        List<ScenarioResult> rows = Sweep.of("handicap.percent", "80,100,120")
                .play(scenario(UNEVEN), Scenario::odds)
                .rows();
        assertThat(rows)
                .map(row -> row.number("odds", "wins", "Mia"))
                .hasSize(3)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void csvHasARowForEachFigure() throws IOException {
        StringWriter csv = new StringWriter();
        ScenarioReport.of(List.of(scenario(UNEVEN).odds())).writeCsv(csv);
        assertThat(csv.toString())
                .contains(
                        ",wins,Mia,,0.",
                        ",matchups,Mia,Raj,0.",
                        ",scores.median,Raj,,1",
                        ",scores.exactly,Raj,200,0.0");
    }
}
