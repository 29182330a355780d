package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import dev.houserules.scenarios.ScenarioResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbooksTest {
    private static final String RESULTS =
            "game: results\ntournament: {format: round-robin, entrants: [Owls, Larks, Wrens]}\n";

    @TempDir
    Path folder;

    @BeforeEach
    void copyWorkbooks() throws IOException {
        for (String name : List.of("league.xlsx", "league.csv", "club.xlsx", "uncalculated.xlsx", "scattered.xlsx")) {
            Files.copy(Path.of("src/test/resources/workbooks", name), folder.resolve(name));
        }
    }

    private static ScenarioResult run(Path file) {
        return Scenario.read(file).get(0).run();
    }

    private ScenarioResult run(String yaml) throws IOException {
        return run(Files.writeString(folder.resolve("a.yaml"), yaml));
    }

    private ScenarioResult run(byte[] workbook) throws IOException {
        return run(Files.write(folder.resolve("a.xlsx"), workbook));
    }

    private static void assertRefused(ScenarioResult result, String... words) {
        assertThat(result.status()).isEqualTo(Status.INVALID);
        assertThat(result.problems().get(0).message()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"league.xlsx", "league.csv"})
    void aWorkbookAndItsCsvGiveTheSameSeason(String file) throws IOException {
        Runs.passed(run("""
                game: bowling
                league: {}
                games-from: %s
                expect:
                  players:
                    Zoë: {games: 4, high-series: 310}
                    'Lee, "Ace"': {games: 3}
                  teams:
                    Larks: {series: 756}
                  weeks:
                    1: {players: {Zoë: {average: 154}}}
                """.formatted(file)));
    }

    @Test
    void datesPutTheWeeksInOrderThoughTheSheetShowsThemAmbiguously() throws IOException {
        Runs.passed(run("""
                game: bowling
                league: {}
                games-from: league.xlsx
                expect: {weeks: {1: {teams: {Larks: {scores: [200, 201]}}}}}
                """));
    }

    @Test
    void aWorkbookRunsByItself() {
        Runs.valid(run(folder.resolve("league.xlsx")));
    }

    @Test
    void eachSheetOfAListIsAWeekWithItsOwnHeadings() throws IOException {
        Runs.passed(run("""
                game: bowling
                league: {entering-for: 1}
                games-from: {file: club.xlsx, sheet: [One, two]}
                expect: {weeks: {2: {players: {Zoë: {average: 150}}}}, players: {Max: {series: 250}}}
                """));
    }

    @Test
    void aTournamentTakesItsGamesFromASheet() throws IOException {
        Runs.passed(run("""
                game: bowling
                games: [{player: Zoë, total: 100}, {player: Max, total: 200}]
                tournament: {games-from: {file: club.xlsx, sheet: Two}, expect: {champion: Zoë}}
                """));
    }

    @Test
    void resultsComeFromEverySheetListed() throws IOException {
        Runs.passed(run("""
                game: results
                tournament: {format: round-robin, entrants: [Owls, Larks, Wrens], expect: {champion: Owls}}
                results-from: {file: club.xlsx, sheet: [May, June]}
                results: [{sides: [Owls, Wrens], winner: Owls}]
                """));
    }

    @Test
    void aScoreThatBecameADateIsRefused() throws IOException {
        assertRefused(run(RESULTS + "results-from: {file: club.xlsx, sheet: Mistyped}"), "cell C2", "date");
    }

    @Test
    void aRosterComesFromEverySheetListed() throws IOException {
        Runs.passed(run("""
                game: middle-earth
                catalogue: {file: club.xlsx, sheet: [Foot, Horse]}
                characters: one-of-each
                expect: {characters: {Pikeman: {health: 60}, Lancer: {health: 45}}}
                """));
    }

    @Test
    void aFaultNamesItsSheetAndCell() throws IOException {
        assertRefused(
                run("game: bowling\ngames-from: {file: club.xlsx, sheet: Wrong}"), "sheet `Wrong`, cell B3", "lots");
    }

    @Test
    void aSheetMustBeSingledOut() throws IOException {
        String from = "game: bowling\ngames-from: ";
        assertRefused(run(from + "club.xlsx"), "several sheets", "`One`, `Two`");
        assertRefused(run(from + "{file: club.xlsx, sheet: Three}"), "no sheet `Three`", "`Two`");
        assertRefused(run(from + "{file: club.xlsx, sheet: [One, one]}"), "listed twice");
        assertRefused(run(from + "{file: league.csv, sheet: One}"), "has no sheets");
    }

    @Test
    void aFormulaWithNoSavedValueIsRefused() {
        assertRefused(run(folder.resolve("uncalculated.xlsx")), "sheet `Scores`, cell G3", "no saved value");
    }

    @Test
    void aDamagedWorkbookIsRefusedByName() throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve("league.xlsx"));
        byte[] scratched = whole.clone();
        Arrays.fill(scratched, whole.length / 3, whole.length / 3 + 200, (byte) 7);
        for (byte[] damaged :
                List.of(Arrays.copyOf(whole, whole.length / 2), scratched, new byte[0], "text".getBytes(UTF_8))) {
            assertRefused(run(damaged), "a.xlsx", "damaged");
        }
    }

    @Test
    void aRefusedWorkbookIsNotBlamedOnAnAdjustment() throws IOException {
        ScenarioResult result = run("""
        game: bowling
        league: {adjustments: [{team: Owls, week: 1, points: 1}]}
        games-from: club.xlsx
        """);

        assertThat(result.problems()).singleElement().asString().contains("several sheets");
    }

    @Test
    void aPasswordIsToldFromTheOldFormat() throws IOException {
        byte[] start = HexFormat.of().parseHex("d0cf11e0a1b11ae1");
        assertRefused(run(Bytes.concat(start, "EncryptedPackage".getBytes(UTF_16LE))), "password");
        assertRefused(run(Bytes.concat(start, "Workbook".getBytes(UTF_16LE))), "old .xls");
    }

    @Test
    void aWorkbookThatExpandsPastTheLimitIsRefused() throws IOException {
        Path file = folder.resolve("large.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            for (int mebibyte = 0; mebibyte < 33; mebibyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        assertRefused(run(file), "large.xlsx", "32 MiB");
        assertRefused(run(folder.resolve("scattered.xlsx")), "cell XFD1048576", "32 MiB");
    }
}
