package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a league's own rules add to its standings sheet. */
class LeagueHandoutTest {
    private static final String THREE_WEEKS = """
            Week,Team,Bowler,Avg,Game 1,Game 2
            1,Reds,Ana,160,170,180
            1,Blues,Cy,140,150,150
            2,Reds,Ana,,160,171
            2,Blues,Cy,,150,150
            3,Reds,Ana,,100,110
            3,Blues,Cy,,190,200
            """;

    @TempDir
    Path folder;

    private ScenarioReport report(String keys, String table) throws IOException {
        Path scores = Files.writeString(folder.resolve("scores.csv"), table);
        return ScenarioReport.of(List.of(Runs.valid("game: bowling\ngames-from: '" + scores + "'\n" + keys)));
    }

    private String sheet(String keys, String table) throws IOException {
        StringWriter out = new StringWriter();
        report(keys, table).writeText(out);
        return out.toString().replace("\r", "").replaceAll(" +", " ");
    }

    @Test
    void theCurrentPartComesBeforeTheWholeSeasonAndEarlierParts() throws IOException {
        assertThat(sheet("league: {parts: [2, 4]}", THREE_WEEKS))
                .containsSubsequence(
                        "Standings after week 3: second half",
                        "1 Blues 3 0 390",
                        "Whole season",
                        "Reds 1 6 3\n",
                        "Weeks 1 to 2",
                        "Reds 1 6 0\n",
                        "Week 3 results");
    }

    @Test
    void theFirstPartIsNotRepeatedAsTheWholeSeason() throws IOException {
        assertThat(sheet("league: {parts: [3, 6, 9]}", THREE_WEEKS))
                .contains("Standings after week 3: part 1 of 3")
                .doesNotContain("Whole season", "Weeks 4");
    }

    @Test
    void afterTheLastPartTheWholeSeasonComesFirst() throws IOException {
        assertThat(sheet("league: {parts: [1, 2]}", THREE_WEEKS))
                .containsSubsequence("Standings after week 3\n", "1 Reds 6 3 891", "Week 1 Place", "Week 2 Place");
    }

    @Test
    void eachForfeitPostponementAndAdjustmentHasAFootnoteInTheOrderOfTheWeeks() throws IOException {
        String keys = "league: {adjustments: [{team: Blues, week: 1, points: -1.5, pins: 20, note: lane 5}]}";
        assertThat(sheet(keys, """
                        Week,Team,Bowler,Game 1,Game 2
                        1,Reds,Ana,170,180
                        1,Blues,Cy,150,150
                        2,Reds,Ana,postponed,
                        2,Blues,Cy,,
                        3,Reds,Ana,forfeit,110
                        3,Blues,Cy,100,100
                        """))
                .containsSubsequence(
                        "Blues -½",
                        "Reds 0 110 110 1",
                        "* Week 1: Blues adjusted by -1½ points and +20 pins (lane 5).",
                        "* Week 2: the match between Reds and Blues is postponed.",
                        "* Week 3: Reds forfeited game 1.");
    }

    @Test
    void aNightThatIsForfeitedWholeIsOneFootnote() throws IOException {
        assertThat(sheet("league: {legal-line-up: 1}", THREE_WEEKS + "4,Reds,Ana,,b,b\n4,Blues,Cy,,200,200\n"))
                .containsSubsequence("Reds 0 0 0 0", "* Week 4: Reds forfeited games 1 and 2.")
                .contains("Blues 200 200 400 3");
    }

    @Test
    void aPostponedMatchShowsNoPoints() throws IOException {
        assertThat(sheet("league: {}", THREE_WEEKS + "4,Reds,Ana,,150,postponed\n4,Blues,Cy,,140,\n"))
                .containsSubsequence("Match 1, postponed", "Reds 150 150 –", "Blues 140 140 –");
    }

    @Test
    void aHandicapIsMarkedWhileItComesFromAnEnteringAverage() throws IOException {
        String handicap = "handicap: {base: 200, percent: 100}\n";
        assertThat(sheet(handicap + "league: {entering-for: 7}", THREE_WEEKS))
                .contains("Ana 6 891 148 †40 100 110", "marked † comes from an entering average");
        assertThat(sheet(handicap + "league: {entering-for: 6}", THREE_WEEKS))
                .contains("Ana 6 891 148 52 100 110")
                .doesNotContain("†");
    }

    @Test
    void anAverageIsRoundedAsTheLeagueRoundsIt() throws IOException {
        String keys = "handicap: {base: 200, percent: 100, rounding: nearest}\nleague: {}";
        assertThat(sheet(keys, THREE_WEEKS)).contains("Ana 6 891 149 51");
        StringWriter csv = new StringWriter();
        report(keys, THREE_WEEKS).writeCsv(csv);
        assertThat(csv.toString()).contains("Ana,Reds,6,891,149,180,51,");
    }

    @Test
    void aTeamsAverageAndHandicapAreThoseOfItsLatestLineUp() throws IOException {
        assertThat(sheet("handicap: {base: 200, percent: 100}\nleague: {}", """
                        Week,Team,Bowler,Game 1
                        1,Reds,Ana,170
                        1,Reds,Bo,100
                        1,Blues,Cy,150
                        1,Blues,Di,130
                        2,Reds,Ana,180
                        2,Reds,Vacant,v
                        2,Blues,Cy,160
                        2,Blues,Di,b
                        """))
                .containsPattern("Reds .* 295 105\n")
                .containsPattern("Blues .* 285 115\n");
    }

    @Test
    void bowlersPointsAreShownInQuarters() throws IOException {
        assertThat(sheet("league: {points: {bowler-game: 0.5}}", """
                        Team,Bowler,Game 1,Game 2
                        Reds,Ana,150,180
                        Blues,Cy,150,140
                        """))
                .contains("1 Reds 3¼ ¾", "Ana 2 330 165 ¾ 150 180", "Cy 2 290 145 ¼ 150 140");
    }

    @Test
    void aLongNightIsShownAsItsSeries() throws IOException {
        assertThat(sheet("league: {}", "Bowler,G1,G2,G3,G4,G5,G6\nAna,100,100,100,100,100,106\n"))
                .contains("week 1's series", "Ana 6 606 101 606");
    }

    @ParameterizedTest
    @CsvSource({
        "Date,2026-01-08,2026-01-15,2026-01-15",
        "Week,8 Jan 2026,15 Jan 2026,15 Jan 2026",
        "Date,46030,46037,2026-01-15"
    })
    void theDateIsThatOfTheLastWeek(String column, String first, String last, String shown) throws IOException {
        String table = column + ",Team,Bowler,Game 1\n" + last + ",Reds,Ana,150\n" + first + ",Reds,Ana,160\n";
        assertThat(sheet("league: {}", table)).contains("Standings after week 2 (" + shown + ")");
    }

    @Test
    void aGameBowledEarlyDoesNotDateTheWeek() throws IOException {
        assertThat(sheet("league: {}", """
                        Week,Date,Team,Bowler,Game 1
                        1,2026-01-06,Reds,Ana,150
                        1,2026-01-08,Reds,Bo,150
                        1,2026-01-08,Blues,Cy,150
                        """)).contains("week 1 (2026-01-08)");
    }

    @Test
    void someoneWhoBowlsForSeveralTeamsIsASubstituteUnlessTheyBelongToOne() throws IOException {
        String table = """
                Week,Team,Bowler,Game 1
                1,Reds,Ana,170
                1,Reds,Sam,120
                1,Blues,Cy,150
                2,Reds,Ana,170
                2,Blues,Cy,150
                2,Blues,Sam,130
                2,Blues,Ana,110
                """;
        assertThat(sheet("league: {}", table))
                .containsSubsequence(
                        "Reds Games", "Ana 3 450 150 ", "Substitutes Games Pins Avg G1 G2\nSam 2 250 125 130 –\n");
        assertThat(sheet("league: {}\nplayers: [{name: Sam, team: Reds}, {name: Ana}, {name: Cy}]", table))
                .doesNotContain("Substitutes");
    }

    @Test
    void csvHasThePartsThatHaveBegunAndTheBowlersPoints() throws IOException {
        StringWriter out = new StringWriter();
        report("league: {parts: [2, 4, 6], points: {bowler-game: 1}}", THREE_WEEKS)
                .writeCsv(out);
        assertThat(out.toString())
                .contains(",part-1,1,Reds,", ",part-2,1,Blues,,2,390,195,200,,390,,,,5,0,", ",891,,,,4,,350,")
                .doesNotContain("part-3");
    }

    @Test
    void aNoteStaysTextInHtml() throws IOException {
        StringWriter out = new StringWriter();
        report("league: {adjustments: [{team: Reds, week: 1, pins: 1, note: <b>}]}", THREE_WEEKS)
                .writeHtml(out);
        assertThat(out.toString()).contains("adjusted by +1 pin (&lt;b&gt;).");
    }
}
