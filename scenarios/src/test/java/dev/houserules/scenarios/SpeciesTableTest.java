package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.middleearth.Fighter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpeciesTableTest {
    private static final String UNITS = """
            Name,Health,Attack,Defence,Hit chance
            Guard,30,1d6+2,1,62.5%
            Scout,20,2d4,,
            """;

    @TempDir
    Path folder;

    private Scenario scenario(String file, String table, String rest) throws IOException {
        Files.writeString(folder.resolve(file), table);
        String yaml = "game: middle-earth\ncatalogue: " + file + "\ncharacters: one-of-each\ntournament: {}\n" + rest;
        return Scenario.read(Files.writeString(folder.resolve("roster.yaml"), yaml))
                .get(0);
    }

    private Scenario scenario(String table) throws IOException {
        return scenario("units.csv", table, "");
    }

    private static List<Fighter> fighters(Scenario scenario) {
        return MiddleEarthSession.from(scenario).fighters();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                UNITS,
                "\uFEFFname;HEALTH;attack;defense;hit_chance\r\n;;;;\r\nGuard;30;1d6+2;1;0,625\r\n\r\nScout;20,0;2d4;;\r\n",
                "Our units\n\nhit-chance\tName\tHealth\tAttack\tDefence\n62,5 %\tGuard\t30\t1d6+2\t1\n\tScout\t20\t2d4\n",
                "Name,Health,Attack,Defence,Hit chance\nGuard,30,1d6+2,1,62.5\nName,Health,Attack,Defence,Hit chance\nScout,20,2d4"
            })
    void aTableGivesTheSameFightersAsYamlHoweverItIsSaved(String table) throws IOException {
        List<Fighter> expected = fighters(Scenario.parse("""
                game: middle-earth
                species:
                  Guard: {health: 30, attack: 1d6+2, defense: 1, hit-chance: 62.5%}
                  Scout: {health: 20, attack: 2d4}
                characters: [{name: Guard, species: Guard}, {name: Scout, species: Scout}]
                """).get(0));
        for (String file : List.of("units.csv", "units.TSV", "units.txt")) {
            Scenario scenario = scenario(file, table, "");
            assertThat(fighters(scenario)).isEqualTo(expected);
            assertThat(scenario.run().warnings()).isEmpty();
        }
    }

    @Test
    void aTextFileMayStillHoldYaml() throws IOException {
        assertThat(fighters(scenario("units.txt", "species: {imp: {health: 4}, rat: {health: 2}}", "")))
                .extracting(Fighter::name)
                .containsExactly("imp", "rat");
    }

    @Test
    void aCellMayHoldAListOrAMapWithOrWithoutItsBrackets() throws IOException {
        List<Fighter> fighters = fighters(scenario("""
                Name,Health,Born with,Study,Like
                A,5,"[robe, staff]","{attack: 2, defence: 3}",
                B,5,"robe, staff","attack: 2, defence: 3",
                C,,,,A
                """));
        assertThat(fighters).hasSize(3).allSatisfy(fighter -> {
            assertThat(fighter.species().bornWith())
                    .extracting(item -> item.name())
                    .containsExactly("robe", "staff");
            assertThat(fighter.species().study().orElseThrow().defense()).isEqualTo(3);
        });
    }

    @Test
    void aRowOfTotalsIsLeftOutWithANotice() throws IOException {
        Scenario scenario = scenario(UNITS + "Total,50,,1,\n");
        assertThat(fighters(scenario)).extracting(Fighter::name).containsExactly("Guard", "Scout");
        assertThat(scenario.run().warnings()).singleElement().asString().contains("row 4", "is left out");
    }

    @Test
    void otherColumnsAreIgnoredWithOneNotice() throws IOException {
        ScenarioResult result = scenario("""
                ,Name,Health,Attack,Notes,Cost,x-Stealth
                0,Guard,30,4,slow,12,1
                1,Scout,20,5,,9,8
                ,,,,ask about horses
                """).run().requirePassed();
        assertThat(result.warnings()).singleElement().asString().contains("the columns 1, `Notes`, `Cost` are ignored");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            Name,Helth/A,5                      | unknown-key     | row 1, column 2: a species has no key `Helth`; did you mean `health`?
            Name,Health,Defence (armour)/A,5,1  | unknown-key     | did you mean `defense`?
            Name,Health,Defence,defense/A,5,1,2 | duplicate       | row 1, column 4: there is already a column for `defense`
            Name,Health/Orc,5/orc,6             | duplicate       | row 3, column `Name`: there is already a species called `orc`
            Unit,Health/A,5                     | missing-key     | needs a column headed `name`
            Name,HP/A,5                         | missing-key     | needs a column headed `health`
            Name,Health/A,5//B,                 | missing-key     | row 4, column `Health`: `B` needs `health`
            Name,Health/,5                      | missing-key     | row 2, column `Name`: a species needs a name
            Name,Health/A,lots                  | bad-value       | row 2, column `Health`: this cell must be a number
            Name,Health,Hit chance/A,5,62,5%    | bad-value       | row 2, column 4: `5%` is past the last heading
            Name,Health,Innate/A,5,[robe        | syntax          | row 2, column `Innate`:
            Name,Health,Innate/A,5,rbe          | unknown-name    | row 2, column `Innate`: there is no item called `rbe`
            Name,Health,Innate/A,5,"{a: 1, b: 2}" | bad-value     | row 2, column `Innate`:
            Name,Health,Study/A,5,atack: 1      | unknown-key     | row 2, column `Study`: study has no key `atack`
            Name,Health                         | nothing-to-play | no species below its headings
            /                                   | nothing-to-play | this table is empty
            """)
    void aFaultNamesItsPlaceInTheTable(String rows, String reason, String message) throws IOException {
        assertThat(scenario(rows.replace('/', '\n')).run().problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.file()).endsWith("units.csv");
                    assertThat(problem.reason()).isEqualTo(reason);
                    assertThat(problem.message()).contains(message);
                });
    }

    @Test
    void oneOfEachIsTheRowsAndThenTheScenariosOwnSpeciesAsTheyAreFirstSpelt() throws IOException {
        Scenario scenario = scenario("units.csv", "Name,Health\nElf,7\nX-wing,8\n", """
                species:
                  imp: {health: 3}
                  elf: {like: elf, health: 9}
                """);
        assertThat(fighters(scenario))
                .extracting(fighter -> fighter.name() + " " + fighter.health())
                .containsExactly("Elf 9", "X-wing 8", "imp 3");
    }

    @ParameterizedTest
    @CsvSource({"one-of-each,and there are none", "one-of-eech,did you mean `one-of-each`?"})
    void oneOfEachNeedsSpeciesAndItsOwnSpelling(String word, String message) {
        assertThat(Scenario.parse("{game: middle-earth, characters: " + word + "}")
                        .get(0)
                        .run()
                        .problems())
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aPathChangesOneCellOfARow() throws IOException {
        Fighter guard =
                fighters(scenario(UNITS).with("species.guard.health", "44")).get(0);
        assertThat(List.of(guard.name(), guard.health(), guard.defense())).containsExactly("Guard", 44, 1);
        assertThat(scenario(UNITS).with("characters.Guard.health", "44").run().problems())
                .singleElement()
                .asString()
                .contains("begin the path with `species`");
    }

    @Test
    void aChangedScenarioStillReportsItsTablesFault() throws IOException {
        assertThat(scenario("Name,Health\nA,lots").with("seed", "2").run().problems())
                .singleElement()
                .asString()
                .contains("row 2, column `Health`");
    }

    @Test
    void tuningCoversEachRowOnceAndWritesIntoTheScenario() throws IOException {
        String table = "Name,Health,Attack\nX-wing,14,1d6\nMk.2,30,1d6\n";
        Tuning tuning = scenario("units.csv", table, """
                tune:
                  species.*.health: {within: 50%}
                odds:
                  matchups: true
                  expect: {matchups: {Mk.2: {X-wing: {min: 45%, max: 55%}}}}
                """).tune();
        assertThat(tuning.changes()).extracting(Tuning.Change::from).containsExactly("14", "30");

        String written = new String(Tuning.updatedFile(List.of(tuning)).orElseThrow(), UTF_8);
        assertThat(written).contains("like: Mk.2");
        assertThat(folder.resolve("units.csv")).hasContent(table);
        Scenario saved = Scenario.read(Files.writeString(folder.resolve("roster.yaml"), written))
                .get(0);
        saved.odds().requirePassed();
        assertThat(fighters(saved)).extracting(Fighter::name).containsExactly("X-wing", "Mk.2");
    }

    @Test
    void theUnbalancedRosterFailsUntilItIsTuned() {
        Scenario roster = Scenario.read(Path.of("unbalanced/roster.yaml")).get(0);
        assertThat(roster.odds().status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(roster.tune().tuned().odds().requirePassed().checks()).isGreaterThanOrEqualTo(20);
    }

    @Test
    void aSessionCanAddToOneOfEachAndBeSaved() throws IOException {
        MiddleEarthSession session = MiddleEarthSession.from(scenario(UNITS))
                .withCharacter(Map.of("name", "Tam", "species", "scout"))
                .withStep("fight", List.of("Guard", "Tam"));
        Path saved = Files.writeString(folder.resolve("saved.yaml"), session.toYaml(folder));
        Scenario.read(saved).get(0).run().requirePassed();
        assertThat(session.fighters()).extracting(Fighter::name).containsExactly("Guard", "Scout", "Tam");
    }
}
