package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueRulesTest {
    private static final String TWO_WEEKS = """
            Week,Team,Bowler,G1
            1,Reds,Ana,150
            1,Blues,Cy,140
            2,Reds,Ana,130
            2,Blues,Cy,160
            """;

    @TempDir
    Path folder;

    @Test
    void aTieForHalfAPointLeavesQuarters() throws IOException {
        assertPasses(run("""
                league: {points: {game: 0, series: 0, bowler-game: 0.5, bowler-series: 1}}
                expect:
                  players: {Ana: {points-won: 1.75}, Cy: {points-won: 0.25}}
                  teams: {Reds: {points-won: 1.75, points-lost: 0.25}}
                """, """
                Team,Bowler,G1,G2
                Reds,Ana,150,160
                Blues,Cy,150,140
                """));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "league: {}\n"})
    void roundingToTheNearestAppliesToWrittenAndWorkedOutAverages(String league) throws IOException {
        ScenarioResult result = run(league + """
                handicap: {base: 200, percent: 90, rounding: nearest}
                expect: {players: {Ana: {average: 167, series-with-handicap: 417}}}
                """, """
                Team,Bowler,Avg,G1,G2
                Reds,Ana,152.5,160,173
                Blues,Cy,150,150,140
                """);
        assertPasses(result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Reds,Ana,forfeit,FORFEIT,",
                "Reds,Reds,Forfeit,forfeit,",
                "Reds,,forfeit,forfeit,",
                "Reds,Vacant,forfeit,forfeit,",
                "Reds,forfeit,,,",
                "Reds,Ana,,,forfeit"
            })
    void theOpponentOfATeamThatForfeitsBowlsAgainstItsAverage(String row) throws IOException {
        assertPasses(run("""
                league: {}
                expect:
                  weeks: {1: {teams: {Reds: {scores: [0, 0]}}}}
                  teams: {Reds: {points-won: 0, points-lost: 3}, Blues: {points-won: 2, points-lost: 1}}
                """, "Team,Bowler,G1,G2,Series\nBlues,Cy,120,180,300\n" + row));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reds,Ana,Postponed,", "Reds,Ana,170,postponed", "Reds,,POSTPONED,", "Reds,postponed,,"})
    void aPostponedMatchGivesNoPointsButItsGamesCount(String row) throws IOException {
        assertPasses(run("""
                league: {}
                expect:
                  teams: {Reds: {points-won: 0, points-lost: 0}, Blues: {points-won: 0, points-lost: 0, series: 300}}
                  players: {Cy: {games: 2}}
                """, "Team,Bowler,G1,G2\nBlues,Cy,120,180\n" + row));
    }

    @Test
    void aTableOfBallsTakesTheWordsToo() throws IOException {
        assertPasses(run("""
                league: {}
                expect: {teams: {Reds: {points-lost: 2}, Blues: {points-won: 2}}}
                """, """
                Team,Bowler,Marks
                Reds,Ana,forfeit
                Blues,Cy,9- 9- 9- 9- 9- 9- 9- 9- 9- 9-
                """));
    }

    @Test
    void postponedTeamsNeedNoLanesIfNobodyIsLeftWithABye() throws IOException {
        assertPasses(run("""
                league: {}
                expect: {teams: {Golds: {points-lost: 0}, Reds: {points-won: 2}}}
                """, """
                Lane,Team,Bowler,G1
                1,Reds,Ana,150
                2,Blues,Cy,140
                ,Golds,Eli,postponed
                ,Greens,Gus,postponed
                """));
    }

    @Test
    void listedGamesAreForfeitedAndPostponedWithOrWithoutAScore() throws IOException {
        assertPasses(run("""
                league: {}
                games:
                  - {player: Ana, team: Reds, week: 1, total: 200, forfeit: true}
                  - {player: Ana, week: 1, total: 160}
                  - {player: Cy, team: Blues, week: 1, total: 150}
                  - {player: Cy, week: 1, total: 150}
                  - {player: Ana, week: 2, postponed: true}
                  - {player: Cy, week: 2, total: 150}
                  - {team: Reds, week: 3, forfeit: true}
                  - {player: Cy, week: 3, total: 150}
                  - {player: Cy, week: 3, total: 100}
                expect:
                  players: {Ana: {series: 360}}
                  weeks:
                    1: {teams: {Reds: {scores: [0, 160], points: 1}, Blues: {points: 2}}}
                    2: {teams: {Blues: {points: 0}}}
                    3: {teams: {Reds: {scores: [0, 0]}, Blues: {points: 1}}}
                """));
    }

    @Test
    void aTeamThatHasScoresMustSayWhichGameItForfeits() throws IOException {
        assertRefused(run("""
                league: {}
                games: [{player: Ana, team: Reds, total: 200}, {team: Reds, forfeit: true}]
                """), "not clear which game it forfeits");
    }

    @Test
    void aTeamThatWinsWithNobodyThereGetsAWarningUnlessTheLeagueHasARule() throws IOException {
        String table = """
                Team,Bowler,Avg,G1
                Reds,Ana,200,b
                Blues,Cy,150,150
                """;
        assertPasses(run("league: {}", table), "Reds won points with nothing but blinds and vacancies");
        assertPasses(run("league: {legal-line-up: 0}\nexpect: {teams: {Reds: {points-won: 2}}}", table));
        assertPasses(run("league: {legal-line-up: 1}\nexpect: {teams: {Reds: {points-won: 0}}}", table));
    }

    @Test
    void anAdjustmentBelongsToItsPart() throws IOException {
        assertPasses(run("""
                league: {parts: [1, 2], adjustments: [{team: Reds, week: 2, points: 2.5, pins: 7}]}
                expect:
                  parts: {1: {teams: {Reds: {points-won: 2}}}, 2: {teams: {Reds: {points-won: 2.5, points-lost: 2, place: 1}}}}
                  teams: {Reds: {points-won: 4.5, series: 287}}
                """, TWO_WEEKS));
    }

    @Test
    void throughLeavesOutLaterAdjustments() throws IOException {
        assertPasses(run("""
                league: {through: 1, adjustments: [{team: Reds, week: 1, pins: 1}, {team: Reds, week: 2, points: 5}]}
                expect: {teams: {Reds: {points-won: 2, series: 151}}}
                """, TWO_WEEKS));
    }

    @Test
    void weeksAfterTheLastPartGetAWarning() throws IOException {
        assertPasses(run("league: {parts: [1]}", TWO_WEEKS), "the season goes on to week 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            league: {points: {game: 0.3}}                             | a whole number or a half
            league: {points: {bowler-game: -1}}                       | at least 0
            league: {parts: [16, 16]}                                 | 16 cannot come after 16
            league: {adjustments: [{team: Rads, week: 1, points: 1}]} | there is no team called
            league: {adjustments: [{team: Reds, week: 1}]}            | needs one of `points`, `pins`
            league: {adjustments: [{team: Reds, pins: 1}]}            | needs `week`
            """)
    void aRuleThatCannotBeMeantIsRefused(String keys, String words) throws IOException {
        assertRefused(run(keys, TWO_WEEKS), words);
    }

    @Test
    void theWordsNeedALeagueAndATeam() throws IOException {
        assertRefused(run("", "Team,Bowler,G1,G2\nReds,Ana,150,forfeit"), "`league: {}`");
        assertRefused(run("games: [{player: Ana, total: 1, postponed: true}]"), "`league: {}`");
        assertRefused(run("league: {}", "Bowler,G1,G2\nAna,150,forfeit"), "add the team");
    }

    private ScenarioResult run(String keys, String table) throws IOException {
        Files.writeString(folder.resolve("scores.csv"), table);
        return run("games-from: scores.csv\n" + keys);
    }

    private ScenarioResult run(String keys) throws IOException {
        return Scenario.read(Files.writeString(folder.resolve("league.yaml"), "game: bowling\n" + keys))
                .get(0)
                .run();
    }

    private static void assertPasses(ScenarioResult result) {
        assertThat(result.problems()).isEmpty();
        assertThat(result.warnings()).isEmpty();
    }

    private static void assertPasses(ScenarioResult result, String warning) {
        assertThat(result.problems()).isEmpty();
        assertThat(result.warnings())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(warning);
    }

    private static void assertRefused(ScenarioResult result, String words) {
        assertThat(result.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(words);
    }
}
