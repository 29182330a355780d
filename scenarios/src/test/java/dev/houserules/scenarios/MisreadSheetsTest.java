package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are easy to misread are read rightly, or get a warning that names the cause. */
class MisreadSheetsTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @TempDir
    Path folder;

    private ScenarioResult run(String yaml, Charset charset) throws IOException {
        return Scenario.read(Files.writeString(folder.resolve("a.yaml"), yaml, charset))
                .get(0)
                .run();
    }

    private ScenarioResult league(String sheet) throws IOException {
        Files.writeString(folder.resolve("a.csv"), sheet);
        return valid(run("{game: bowling, league: {}, games-from: a.csv}", UTF_8));
    }

    private static ScenarioResult valid(ScenarioResult result) {
        assertThat(result.problems()).isEmpty();
        return result;
    }

    private static List<String> warnings(ScenarioResult result) {
        return result.warnings().stream().map(Problem::message).toList();
    }

    private static Object firstScore(ScenarioResult result, int week) {
        return result.fact("weeks", Integer.toString(week), "teams", "Owls", "scores", 0)
                .orElseThrow();
    }

    /** The Owls score 90 on the night that is listed first, and 80 on the other. */
    private ScenarioResult twoNights(String heading, String first, String second) throws IOException {
        return league("""
                %1$s,Team,Bowler,Score
                "%2$s",Owls,Ana,90
                "%2$s",Larks,Bo,70
                "%3$s",Owls,Ana,80
                "%3$s",Larks,Bo,70
                """.formatted(heading, first, second));
    }

    @ParameterizedTest
    @ValueSource(strings = {"b125", "B125", "b 125", "b(125)", "125b", "a125", "v125", "b20"})
    void aRowOfBlindsIsNoHeaderWhereverItIs(String blind) throws IOException {
        String absent = "Owls,Ana,%1$s,%1$s\n".formatted(blind);
        String header = "Team,Bowler,Game 1,Game 2\n";
        String owl = "Owls,Bo,100,110\n";
        String larks = "Larks,Cy,90,95\nLarks,Di,80,85\n";
        long pins = 100 + Long.parseLong(blind.replaceAll("\\D", ""));
        assertThat(firstScore(league(header + absent + owl + larks), 1)).isEqualTo(pins);
        assertThat(firstScore(league(header + owl + absent + larks), 1)).isEqualTo(pins);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Date | 2026-02-05             | 2026-01-29
            Week | 2026-02-05             | 2026-01-29
            Date | 2026-02-05T19:30:00    | 2026-01-29T19:30:00
            Date | 05/02/2026             | 29/01/2026
            Date | 2/5/26 7:30 PM         | 1/29/26 7:30 PM
            Date | 5.2.2026               | 29.1.2026
            Date | Thursday, Feb 5th 2026 | 29-Jan-26
            Date | 20260205               | 20260129
            Date | 46058                  | 46051
            """)
    void datesThatReadOnlyOneWayArePutInOrder(String heading, String later, String earlier) throws IOException {
        ScenarioResult result = twoNights(heading, later, earlier);
        assertThat(firstScore(result, 1)).isEqualTo(80L);
        assertThat(firstScore(result, 2)).isEqualTo(90L);
        assertThat(warnings(result)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            03/11/2026, 03/04/2026, 1
            03/04/2026, 03/11/2026, 0
            03/11,      03/04,      1
            Jan 8,      Dec 18,     1
            Dec 18,     Jan 8,      0
            Opening,    Finals,     0
            """)
    void otherDatesKeepTheirOrderWithAWarningIfTheySeemBackwards(String first, String second, int count)
            throws IOException {
        ScenarioResult result = twoNights("Date", first, second);
        assertThat(firstScore(result, 1)).isEqualTo(90L);
        assertThat(warnings(result)).hasSize(count).allMatch(warning -> warning.contains("run backwards"));
    }

    @Test
    void datedTablesMayBeListedNewestFirst() throws IOException {
        Files.writeString(folder.resolve("new.csv"), "Date,Team,Bowler,Score\n2026-02-05,Owls,Ana,90");
        Files.writeString(folder.resolve("old.csv"), "Date,Team,Bowler,Score\n2026-01-29,Owls,Ana,80");
        assertThat(firstScore(run("{game: bowling, league: {}, games-from: [new.csv, old.csv]}", UTF_8), 1))
                .isEqualTo(80L);
    }

    @Test
    void twoTeamsAloneOnTheirLanesGetAWarningButOneDoesNot() throws IOException {
        String sheet = """
                Lane,Team,Bowler,Score
                1,Owls,Ana,90
                %d,Larks,Bo,80
                """;
        assertThat(warnings(league(sheet.formatted(12))))
                .singleElement()
                .asString()
                .contains("Owls (lane 1) and Larks (lane 12)", "bye");
        assertThat(warnings(league(sheet.formatted(2) + "3,Wrens,Cy,70"))).isEmpty();
    }

    @Test
    void aBowlerOnBothSidesOfAMatchGetsOneWarning() throws IOException {
        assertThat(warnings(league("""
                Team,Opponent,Bowler,Game 1,Game 2
                Owls,Larks,Ana,90,95
                Larks,Owls,Ana,80,85
                """)))
                .singleElement()
                .asString()
                .contains("Ana is on both sides of the match between Larks and Owls");
    }

    @Test
    void eachFileThatIsReadAsWindows1252GetsOneWarning() throws IOException {
        Path table = Files.writeString(folder.resolve("a.csv"), "Bowler,Score\nZoë,90", WINDOWS);
        Files.writeString(folder.resolve("b.csv"), "Zoë,Bo,2,1", WINDOWS);
        Files.writeString(folder.resolve("c.yaml"), "# Zoë's\nspecies: {ogre: {like: dwarf}}", WINDOWS);
        assertThat(List.of(
                        Scenario.read(table).get(0).run(),
                        run("{game: bowling, games-from: a.csv}", UTF_8),
                        run("{game: bowling, games: [{player: Zoë, rolls: 12x10}]}", WINDOWS),
                        run("{game: results, tournament: {entrants: [Zoë, Bo]}, results-from: b.csv}", UTF_8),
                        run("""
                                game: middle-earth
                                catalogue: c.yaml
                                characters: [{name: Grok, species: ogre}, {name: Lia, species: elf}]
                                tournament: {}
                                """, UTF_8)))
                .allSatisfy(result -> assertThat(warnings(valid(result)))
                        .singleElement()
                        .asString()
                        .contains("read as Windows-1252", "save it as UTF-8"));
    }

    @ParameterizedTest
    @CsvSource({"Bye, 1", "BYE 2, 1", "(bye), 1", "Byers, 0"})
    void anEntrantCalledByeGetsAWarning(String name, int count) {
        assertThat(warnings(valid(Runs.run("{game: results, tournament: {entrants: [Ana, Bo, " + name + "]}}"))))
                .hasSize(count)
                .allMatch(warning -> warning.contains("taken for a real entrant"));
    }

    @Test
    void anInvalidFileProclaimsNoWinner() throws IOException {
        String yaml = """
                game: results
                tournament: {entrants: [Ana, Bo]}
                results:
                  - {sides: [Ana, Bo], winner: Ana}
                  - {sides: [Ana, Bo], winner: Bo%s}
                """;
        assertThat(report(yaml.formatted(""))).contains("already-played").doesNotContain("wins the tournament");
        assertThat(report(yaml.formatted(", expect: {error: already-played}"))).contains("Ana wins the tournament");
    }

    private static String report(String yaml) throws IOException {
        StringWriter out = new StringWriter();
        ScenarioReport report = ScenarioReport.of(List.of(Runs.run(yaml)));
        report.writeText(out);
        report.writeHtml(out);
        return out.toString();
    }
}
