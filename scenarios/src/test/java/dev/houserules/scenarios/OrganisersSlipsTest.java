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

class OrganisersSlipsTest {
    private static final String SWISS = """
            game: results
            tournament: {format: swiss, rounds: 3, entrants: [Ana, Bo, Cy, Di, Ed]}
            results:
              - {sides: [Ana, Cy], winner: Ana}
              - {sides: [Bo, Di], winner: Bo}
            """;
    private static final String LEAGUE = """
            game: results
            tournament: {format: league}
            results:
              - {sides: [Ana, Bo], round: 1, date: 2 May, scores: [2, 1]}
            """;
    private static final String OPEN_AND_FINAL = """
            game: results
            stages:
              Open: {format: swiss, rounds: 1, entrants: [Ana, Bo, Cy, Di], tie-order: [Ana]}
              Final: {entrants: {top: 2, of: Open}, best-of: 3}
            results:
              - {sides: [Ana, Cy], winner: Ana}
              - {sides: [Bo, Di], winner: Bo}
            """;

    @TempDir
    Path folder;

    private ScenarioResult run(String yaml) throws IOException {
        return Scenario.read(Files.writeString(folder.resolve("event.yaml"), yaml))
                .get(0)
                .run();
    }

    private ScenarioResult swissWithRow(String row) throws IOException {
        Files.writeString(folder.resolve("games.csv"), "White,Black,Result\nAna,Bo,1-0\n" + row);
        return run("""
                game: results
                tournament: {format: swiss, rounds: 2, entrants: [Ana, Bo, Cy]}
                results-from: games.csv
                """);
    }

    private static void assertWarns(ScenarioResult result, String words) {
        assertThat(result.problems()).isEmpty();
        assertThat(result.warnings()).singleElement().asString().contains(words);
    }

    private static void assertRefuses(ScenarioResult result, String words) {
        assertThat(result.problems()).singleElement().asString().contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {sides: [Cy, Ana], winner: Cy} | met in round 1, so this is taken for a rematch in round 2
            {sides: [Ana, Bo], round: 3, winner: Bo} | round 2 has no game
            {bye: Ana, points: 5} | worth more than a win
            """)
    void aLikelySlipInASwissEventGetsAWarning(String entry, String words) throws IOException {
        assertWarns(run(SWISS + "  - " + entry), words);
    }

    @Test
    void aSecondResultInALeaguesRoundGetsAWarning() throws IOException {
        assertWarns(run(LEAGUE + "  - {sides: [Ana, Bo], round: 1, scores: [3, 1]}"), "both are counted");
    }

    @Test
    void aRematchThatIsPlainlyMeantGetsNoWarning() throws IOException {
        assertThat(run(SWISS + "  - {sides: [Cy, Ana], round: 2, winner: Cy}").warnings())
                .isEmpty();
        assertThat(run(LEAGUE + "  - {sides: [Ana, Bo], round: 1, date: 3 May, scores: [3, 1]}")
                        .warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {sides: [Ana, Bo], winner: draw} | give it equal `scores`
            {sides: [Ana, Bo], forfeit: both} | name them: [Ana, Bo]
            """)
    void aWordInPlaceOfANameIsToldWhatToWrite(String entry, String words) throws IOException {
        assertRefuses(run(SWISS + "  - " + entry), words);
    }

    @Test
    void aResultAfterASwissStageIsToldAboutTheNextStage() throws IOException {
        String late = "  - {sides: [Ana, Di], winner: Ana}";
        assertRefuses(
                run(OPEN_AND_FINAL + late),
                "`Open` is over, and `Final` has no match of Ana and Di; still to be decided: Ana v Bo");
        assertRefuses(
                run(OPEN_AND_FINAL.replace(", tie-order: [Ana]", "") + late),
                "`Open` is over, and `Final` has not begun");
    }

    @Test
    void aRulingThatComesTooLateToChangeWhoGoesThroughGetsAWarning() throws IOException {
        String game = "  - {sides: [Ana, Bo], winner: Ana}\n";
        String ruling = "  - {adjust: Ana, points: -0.5}\n";
        assertWarns(run(OPEN_AND_FINAL + game + ruling), "a later entry changed who is Open 1");
        assertThat(run(OPEN_AND_FINAL + ruling + game).warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"single-elimination", "round-robin", "league, legs: 1", "swiss, rounds: 1"})
    void aShuffledStageIsNotTakenForOneWhosePlacesChanged(String format) throws IOException {
        String seeding = format.contains(",") ? "" : ", seeding: random";
        ScenarioResult result = run(OPEN_AND_FINAL
                .replace("[Ana]}", "[Ana, Bo, Cy]}")
                .replace("{top: 2, of: Open}, best-of: 3", "{top: 4, of: Open}, format: " + format + seeding));
        assertThat(result.problems()).isEmpty();
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1A", "Winner A", "Runner-up of Group A", "Group A 1"})
    void aPlaceThatIsWrittenAnotherWayGetsAWarning(String place) throws IOException {
        assertWarns(run("""
                game: results
                stages:
                  A: {format: round-robin, entrants: [Ana, Bo]}
                  Cup: {entrants: [%s, Real A]}
                """.formatted(place)), "`" + place + "` is taken for an entrant's name");
    }

    @Test
    void aTablesByeIsNotSilentlyWorthMoreThanItsResult() throws IOException {
        assertWarns(swissWithRow("Cy,Bye,½-½"), "points: 0.5");
        assertRefuses(swissWithRow("Cy,Bye,½"), "points: 0.5");
        assertThat(swissWithRow("Bye,Cy,0-1").warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"02/01/2026", "2.1.26", "2026-01-02"})
    void aWholeDateAmongTheScoresIsBlamedOnTheSpreadsheet(String date) throws IOException {
        assertRefuses(swissWithRow("Cy,Ana," + date), "a spreadsheet has turned");
    }
}
