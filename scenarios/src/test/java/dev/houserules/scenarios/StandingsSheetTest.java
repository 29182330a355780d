package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandingsSheetTest {
    private static final String LEAGUE = """
name: Tuesday <b>
game: bowling
league: {}
players:
  - {name: Ana, team: Reds, entering-average: 160}
  - {name: Cy, team: Blues, entering-average: 140}
games:
  - {player: Ana, week: 1, blind: true}
  - {player: Ana, week: 1, total: 170}
  - {player: Cy, week: 1, total: 150}
  - {player: Cy, week: 1, total: 160}
""";
    private static final String UNFINISHED_GAME = "  - {player: Cy, week: 1, marks: X}\n";

    private interface Format {
        void write(ScenarioReport report, Writer out) throws IOException;
    }

    private static String written(String yaml, Format format) throws IOException {
        StringWriter out = new StringWriter();
        format.write(ScenarioReport.of(List.of(Runs.valid(yaml))), out);
        return out.toString().replace("\r", "");
    }

    @Test
    void theSheetHasTheStandingsTheMatchesTheHighsAndTheBowlers() throws IOException {
        assertThat(written(LEAGUE, ScenarioReport::writeText).replaceAll(" +", " "))
                .containsSubsequence(
                        "Standings after week 1",
                        "1 Reds 2½ ½ 320",
                        "2 Blues ½ 2½ 310",
                        "Week 1 results",
                        "Reds 150 170 320 2½",
                        "Blues 150 160 310 ½",
                        "High game",
                        "Ana 170",
                        "High series",
                        "Cy 310",
                        "Ana 1 170 170",
                        "Cy 2 310 155");
    }

    @Test
    void theSheetSaysNothingOfScenariosUnlessItExpectsSomething() throws IOException {
        for (Format format : List.<Format>of(ScenarioReport::writeText, ScenarioReport::writeHtml)) {
            assertThat(written(LEAGUE, format).replaceAll("(?s)<style>.*</style>|<[^>]*>", ""))
                    .doesNotContainIgnoringCase("scenario", "seed", "expect", "passed");
            assertThat(written(LEAGUE + "expect: {teams: {Reds: {place: 1}}}", format))
                    .contains("1 expectation checked");
        }
    }

    @Test
    void aNoticeIsAFootnote() throws IOException {
        for (Format format : List.<Format>of(ScenarioReport::writeText, ScenarioReport::writeHtml)) {
            assertThat(written(LEAGUE + UNFINISHED_GAME, format))
                    .containsSubsequence("Bowlers", "* ", "line 12: ", "is not complete")
                    .containsOnlyOnce("is not complete");
        }
    }

    @Test
    void csvKeepsTheUsualColumnsFirst() throws IOException {
        String plain = written("{game: bowling, games: [{player: Ana, total: 1}]}", ScenarioReport::writeCsv);
        assertThat(written(LEAGUE, ScenarioReport::writeCsv).lines())
                .contains(
                        plain.lines().findFirst().orElseThrow()
                                + ",points-won,points-lost,high-series,week,opponent,scores",
                        "Tuesday <b>,matches,,Reds,,,320,,,,320,,,,2.5,0.5,,1,Blues,150 170")
                .anySatisfy(row ->
                        assertThat(row).startsWith("Tuesday <b>,teams,1,Reds,").contains(",2.5,0.5,"));
    }
}
