package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeagueSeasonTest {
    @TempDir
    Path folder;

    @Test
    void aVacancyOnABowlersRowIsNotCheckedAgainstTheBowlersAverage() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
league: {}
expect: {weeks: {1: {teams: {Reds: {scores: [190, 200]}}}}}
""", """
Bowler,Team,Avg,Hdcp,G1,G2
Ana,Reds,180,20,170,v
Cy,Blues,150,50,100,100
"""));
    }

    @Test
    void eachFileIsAWeekWhereNoColumnSaysOtherwise() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
league:
expect:
  weeks: {2: {players: {Ana: {average: 160, handicap: 40}}, teams: {Reds: {scores: [210], opponent: Blues, points: 0}}}}
  players: {Ana: {handicap: 35, high-series: 170, series-with-handicap: 420}}
""", """
Bowler,Team,Avg,Game 1
Ana,Reds,150,160
Cy,Blues,150,100
""", """
Bowler,Team,Game 1
Ana,Reds,170
Cy,Blues,120
"""));
    }

    @Test
    void datesAreWeeksInOrderOfAppearanceAndThroughStopsTheSeason() throws IOException {
        assertPasses(run("""
league: {through: 2}
expect: {players: {Ana: {games: 2, series: 310}}, weeks: {2: {players: {Ana: {average: 150}}}}}
""", """
Date,Bowler,Score
30/9,Ana,150
7/10,Ana,160
14/10,Ana,170
"""), "no points are awarded, because there are no teams");
    }

    @Test
    void aWeekThatIsWrittenOnceHoldsForTheRowsBelow() throws IOException {
        assertPasses(run("""
league: {}
expect: {weeks: {4: {teams: {Blues: {scores: [100]}}}, 5: {teams: {Blues: {scores: [110]}}}}}
""", """
Week,Bowler,Team,Score
Week 4,Ana,Reds,150
,Cy,Blues,100
Week 5,Ana,Reds,150
,Cy,Blues,110
"""), "with no week");
    }

    @Test
    void lanesPairTeamsAndTheOddOneOutEarnsItsPoints() throws IOException {
        assertPasses(run("""
league: {}
expect:
  weeks: {1: {teams: {Reds: {opponent: Golds, points: 2}, Blues: {opponent: null, points: 2}}}}
""", """
Lane,Bowler,Team,Avg,Game 1
3-4,Ana,Reds,150,160
2,Cy,Blues,150,140
3-4,Di,Golds,150,100
"""));
    }

    @Test
    void oneSideMayNameTheOpponentAndByeMeansNone() throws IOException {
        assertPasses(run("""
league: {}
expect: {weeks: {1: {teams: {Golds: {opponent: Reds}, Blues: {opponent: null, points: 0}}}}}
""", """
Opponent,Bowler,Team,Avg,Game 1
Golds,Ana,Reds,150,160
BYE,Cy,Blues,150,139
,Di,Golds,150,100
"""));
    }

    @Test
    void withoutOpponentsThereAreNoPointsAndPinsPlaceTheTeams() throws IOException {
        assertPasses(run("""
league: {}
expect: {teams: {Reds: {points-won: 0, points-lost: 0, place: 2}, Blues: {place: 1}}}
""", """
Bowler,Team,Game 1
Ana,Reds,160
Cy,Blues,170
Di,Golds,100
"""), "add a Lane or an Opponent column");
    }

    @Test
    void aTeamWhoseOpponentDidNotBowlHasABye() throws IOException {
        assertPasses(run("""
league: {}
expect: {teams: {Reds: {points-won: 0, points-lost: 2}, Blues: {points-lost: 0}}}
""", """
Bowler,Team,Avg,Game 1
Ana,Reds,150,100
Cy,Blues,150,
"""), "Blues had no scores");
    }

    @Test
    void aVacantRowIsNoPlayerAndItsEmptyCellsScoreTheVacancy() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
league: {vacancy: 130}
expect: {weeks: {1: {teams: {Reds: {scores: [410, 420]}, Blues: {scores: [370, 380]}}}}}
""", """
Bowler,Team,Avg,Game 1,Game 2,Game 3
Ana,Reds,150,160,170,
Vacant,Reds,,,,
Cy,Blues,150,150,150,
Vacancy,Blues,,100,110,
"""));
    }

    @Test
    void twoVacanciesListedGameByGameFillTheSameGames() throws IOException {
        assertPasses(run("""
league: {}
games:
  - {player: Ana, team: Reds, total: 100}
  - {player: Ana, total: 110}
  - &empty {team: Reds, vacant: true}
  - *empty
  - *empty
  - {team: Reds, vacant: true, total: 90, expect: {score: 90}}
expect: {weeks: {1: {teams: {Reds: {scores: [340, 320]}}}}}
"""), "only one team has scores");
    }

    @Test
    void aSubstituteHasOneAverageForEveryTeam() throws IOException {
        assertPasses(run("""
league: {}
expect: {players: {Sub: {games: 2}}, teams: {Reds: {series: 240}, Blues: {series: 290}}, weeks: {2: {players: {Sub: {average: 140}}}}}
""", """
Week,Bowler,Team,Score
1,Sub,Reds,140
1,Cy,Blues,100
2,Sub,Blues,190
2,Ana,Reds,100
"""));
    }

    @Test
    void aTeamsOwnGameFollowsItsBowlersGamesAndHasNoHandicap() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
league: {}
players: [{name: Ana, team: Reds, entering-average: 150}, {name: Cy, team: Blues, entering-average: 200}]
games:
  - {player: Reds, bowlers: [Ana], rolls: 12x10}
  - {player: Blues, total: 200}
  - {player: Ana, blind: true, expect: {score: 140, score-with-handicap: 190}}
  - {player: Cy, total: 190}
expect: {weeks: {1: {teams: {Reds: {scores: [190, 300], points: 2.5}}}}}
"""));
    }

    @Test
    void aGameThatWasNotBowledKeepsItsNumberAndLeavesTheLineUpShort() throws IOException {
        assertPasses(run("""
league: {}
expect: {weeks: {1: {teams: {Reds: {scores: [0, 150]}}}}}
""", """
Bowler,Team,Score
Ana,Reds,DNP
Ana,Reds,150
Cy,Blues,100
Cy,Blues,100
"""), "Reds had 0 bowlers in game 1 and Blues had 1");
    }

    @Test
    void aSheetsOwnAveragesAndHandicapsAreChecked() throws IOException {
        assertPasses(
                run("""
handicap: {base: 200, percent: 100}
league: {}
expect: {players: {Ana: {series-with-handicap: 1200}}}
""", """
Week,Bowler,Avg,Hdcp,Game 1,Game 2
1,Ana,160,40,150,170
2,Ana,160,40,160,160
3,Ana,161,39,160,160
"""),
                "there are no teams",
                "Ana in week 3 an average of 161, but it works out at 160",
                "Ana in week 3 a handicap of 39, but it works out at 40");
    }

    @Test
    void aRepeatedRowIsPointedOut() throws IOException {
        assertPasses(run("""
league: {}
expect: {weeks: {1: {teams: {Reds: {scores: [150, 160, 150, 160]}}}}}
""", """
Bowler,Team,Game 1,Game 2
Ana,Reds,150,160
Ana,Reds,150,160
"""), "Ana already has a game 1 in week 1", "only one team");
    }

    @Test
    void withoutALeagueABlindCountsForTheTeamOnlyWithItsScore() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
expect:
  players: {Ana: {games: 1, series: 160}}
  teams: {Reds: {games: 3, series: 420, series-with-handicap: 520}}
""", """
Bowler,Team,Avg,Game 1,Game 2,Game 3
Ana,Reds,150,160,b140,b
Vacant,Reds,,v120,v,v
"""));
    }

    @Test
    void withoutALeagueEachRowIsHandicappedByItsOwnAverage() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
expect: {players: {Ana: {handicap: 40, series-with-handicap: 440}}}
""", """
Bowler,Avg,Score
Ana,150,100
Ana,,100
Ana,160,100
"""));
    }

    @Test
    void aBowlerWithNoAverageInAHandicapScenarioIsWarnedOfOnce() throws IOException {
        assertPasses(run("""
handicap: {base: 200, percent: 100}
games: [{player: Ana, total: 100}, {player: Ana, total: 110}]
"""), "Ana has no average");
    }

    @Test
    void namesThatDifferInPunctuationOrWidthAreWarnedOf() throws IOException {
        assertPasses(run("""
games: [{player: O'Neil, total: 1}, {player: ONeil, total: 1}, {player: Bo, total: 1}, {player: Ｂｏ, total: 1}]
"""), "`ONeil` and `O'Neil`", "`Ｂｏ` and `Bo`");
    }

    @Test
    void aWeekWithoutALeagueIsWarnedOf() throws IOException {
        assertPasses(run("""
games: [{player: Ana, week: 2, total: 100}]
"""), "`week` does nothing without a `league` block");
    }

    @Test
    void threeTeamsCannotShareAPairOfLanes() throws IOException {
        assertRefused(run("""
league: {}
""", """
Lane,Bowler,Team,Score
1,Ana,Reds,1
2,Cy,Blues,1
1,Di,Golds,1
"""), "bad-value", "more than two teams in week 1");
    }

    @Test
    void aTeamCannotHaveTwoOpponents() throws IOException {
        assertRefused(run("""
league: {}
""", """
Opponent,Bowler,Team,Score
Blues,Ana,Reds,1
Golds,Cy,Blues,1
,Di,Golds,1
"""), "bad-value", "Blues already plays Reds in week 1");
    }

    @Test
    void aMisspeltOpponentIsRefused() throws IOException {
        assertRefused(run("""
league: {}
""", """
Opponent,Bowler,Team,Score
Bleus,Ana,Reds,1
,Cy,Blues,1
"""), "unknown-name", "did you mean `Blues`");
    }

    @Test
    void aLaneThatASpreadsheetTurnedIntoADateIsRefused() throws IOException {
        assertRefused(run("""
league: {}
""", """
Lane,Bowler,Team,Score
2-Jan,Ana,Reds,1
2,Cy,Blues,1
"""), "bad-value", "a pair such as 3-4");
    }

    @Test
    void aGameNeedsAWeekIfOthersHaveOne() throws IOException {
        assertRefused(run("""
league: {}
games: [{player: Ana, week: 1, total: 1}, {player: Ana, total: 2}]
"""), "missing-key", "needs `week`");
    }

    @Test
    void aSeasonCannotStopBeforeItStarts() throws IOException {
        assertRefused(run("""
league: {through: 1}
games: [{player: Ana, week: 2, total: 1}]
"""), "nothing-to-play", "no game was bowled by this week");
    }

    private ScenarioResult run(String keys, String... tables) throws IOException {
        List<String> names = new ArrayList<>();
        for (String table : tables) {
            names.add("week" + (names.size() + 1) + ".csv");
            Files.writeString(folder.resolve(names.get(names.size() - 1)), table);
        }
        Path file =
                Files.writeString(folder.resolve("league.yaml"), "game: bowling\ngames-from: " + names + "\n" + keys);
        return Scenario.read(file).get(0).run();
    }

    /** It must have just these warnings, in any order. */
    private static void assertPasses(ScenarioResult result, String... warnings) {
        assertThat(Runs.valid(result).warnings()).hasSameSizeAs(warnings);
        for (String words : warnings) {
            assertThat(result.warnings()).map(Problem::message).anyMatch(message -> message.contains(words));
        }
    }

    private static void assertRefused(ScenarioResult result, String reason, String words) {
        assertThat(result.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.reason()).isEqualTo(reason);
            assertThat(problem.message()).contains(words);
        });
    }
}
