package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class VaryAndAgainstTest {
    private static final String DUEL = """
        name: Duel
        game: middle-earth
        species:
          ogre: {health: 30, attack: 2d6+5, defense: 0, hit-chance: 0.8}
          imp: {health: 30, attack: 2d6+5, defense: 0, hit-chance: 0.8}
        characters:
          - {name: Grok, species: ogre}
          - {name: <Pip>, species: imp}
        tournament: {seeding: random}
        odds:
          expect:
            champion: {Grok: {min: 45%, max: 55%}}
        """;

    @TempDir
    Path folder;

    private Path duel;

    @BeforeEach
    void writeTheDuel() throws IOException {
        duel = Files.writeString(folder.resolve("duel.yaml"), DUEL);
    }

    private Cli odds(Object... options) {
        return Cli.run(
                Stream.concat(Stream.of("odds", duel), Stream.of(options)).toArray());
    }

    private JsonNode scenarios(Object... options) {
        Cli run = odds(
                Stream.concat(Stream.of(options), Stream.of("--format", "json")).toArray());
        return JsonMapper.shared().readTree(run.out()).get("scenarios");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        species.ogre.health     | 20..45:10           | 20 30 40
        species.ogre.defense    | 1..-1               | 1 0 -1
        species.ogre.attack     | -1..1               | "2d6-1" "2d6" "2d6+1"
        species.ogre.attack     | 2d6, 5..9,7         | "2d6" "5..9" 7
        species.ogre.hit-chance | 70%..80%:5          | "70%" "75%" "80%"
        species.ogre.hit-chance | 0.8..1.0            | 0.8 0.9 "100%"
        species.ogre.hit-chance | 70..80:10           | 0.7 0.8
        characters.Grok.items   | [axe, robe],[]      | ["axe","robe"] []
        seed                    | 4..5                | 4 5
        """)
    void eachValueGivesTheSameOddsAsSettingIt(String path, String values, String expected) {
        JsonNode rows = scenarios("--vary", path + "=" + values);

        assertThat(rows).extracting(row -> row.get("set").get(path).toString()).containsExactly(expected.split(" "));
        for (JsonNode row : rows) {
            assertThat(row.get("facts"))
                    .isEqualTo(scenarios("--set", path + "=" + row.get("set").get(path))
                            .get(0)
                            .get("facts"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --vary seed=1..5:0                                          | must be more than 0
        --vary seed=1..                                             | must be a range such as
        --vary seed=1,,2                                            | must be a range such as
        --vary seed=0..1000                                         | 1,001 values, past the limit of 1,000
        --vary seed=1..40 --vary species.ogre.health=1..26          | 1,040 cells, past the limit of 1,000
        --vary seed=1..2 --vary Seed=1..2                           | varied twice
        --vary a=1 --vary b=1 --vary c=1                            | at most two paths
        --vary species.ogre.helth=1..3                              | did you mean `health`?
        --vary seed=1..2 --against other.yaml                       | cannot go with --vary
        --against missing.yaml                                      | missing.yaml:1:1
        """)
    void aMistakeIsRefusedOnce(String options, String message) {
        assertThat(odds((Object[]) options.split(" ")).exits(2).err()).containsOnlyOnce(message);
    }

    @Test
    void theTableMarksEachRowAndTheStatusIsTheHighest() {
        assertThat(odds("--vary", "species.ogre.health=30,0,90").exits(2).out())
                .containsPattern("30 +50.0% +✓\\R")
                .containsPattern("0 +– +invalid: `health` must be at least 1")
                .containsPattern("90 +[>\\d.]+% +✗ Grok high")
                .contains("hold for 1 of 3 values: 30.", "1 passed, 1 failed, 1 invalid");
        odds("--vary", "species.ogre.health=30,90").exits(1);
        odds("--vary", "species.ogre.health=90", "--set", "species.imp.health=90")
                .exits(0);
    }

    @Test
    void aSampledGridIsTheSameOnAnyNumberOfThreads() {
        List<String> tables = Stream.of(1, 5)
                .map(threads -> odds(
                                "--vary",
                                "species.ogre.health=20,30",
                                "--vary",
                                "species.imp.health=20,30",
                                "--set",
                                "odds={method: sampled, trials: 500}",
                                "--threads",
                                threads)
                        .out())
                .toList();

        assertThat(tables.get(0)).contains("ogre.health  imp.health", "% ±").isEqualTo(tables.get(1));
    }

    @Test
    void everyFormatTellsTheRowsApart() throws IOException {
        Path html = folder.resolve("a.html");
        Path junit = folder.resolve("a.xml");

        assertThat(odds("--vary", "species.ogre.health=30,90", "--format", "csv", "--html", html, "--junit", junit)
                        .out())
                .startsWith("scenario,fact,name,detail,value,file,species.ogre.health")
                .contains("Duel,champion,Grok,,0.5," + duel + ",30");
        assertThat(junit).content().contains("tests=\"2\" failures=\"1\"", "Duel [species.ogre.health=90]");
        assertThat(html).content().contains("<title>Grok at 30: 50.0%</title>", "<rect class=\"target\" x");

        odds(
                "--vary",
                "species.ogre.health=30,90",
                "--vary",
                "species.imp.health=30,90",
                "--set",
                "odds.expect={method: exact}",
                "--html",
                html);
        assertThat(html).content().contains("<b>&lt;Pip&gt; champion</b>").doesNotContain("<Pip>");
    }

    @Test
    void everySeedIsTriedInEachRow() {
        assertThat(Cli.run(
                                "run",
                                duel,
                                "--set",
                                "tournament.expect.champion=Grok",
                                "--seeds",
                                20,
                                "--vary",
                                "species.ogre.health=1,900")
                        .exits(1)
                        .out())
                .containsPattern(" 1 +20 +✗")
                .containsPattern("900 +0 +✓");
    }

    @Test
    void onlyThisSideIsChangedAndFactsOfOneSideAreKept() {
        Object[] options = {"--against", duel, "--set", "species.ogre.health=40", "--set", "characters.2.name=Pop"};
        JsonNode result = scenarios(options).get(0);
        JsonNode grok = result.at("/against/differences/0");

        assertThat(grok.get("path")).hasToString("[\"odds\",\"champion\",\"Grok\"]");
        assertThat(grok.get("from").asDouble()).isEqualTo(0.5);
        assertThat(grok.get("difference").asDouble())
                .isPositive()
                .isCloseTo(result.at("/facts/odds/champion/Grok").asDouble() - 0.5, within(1e-9));
        assertThat(grok.has("interval")).isFalse();
        assertThat(odds(options).exits(1).out())
                .containsPattern("Pop +– .* only in this")
                .containsPattern("<Pip> +50.0% .* only in the baseline");
    }

    @Test
    void theIntervalOfADifferenceNearlyAlwaysHasTheExactOne() {
        double exact = scenarios("--against", duel, "--set", "species.ogre.health=35")
                .at("/0/against/differences/0/difference")
                .asDouble();
        List<JsonNode> intervals = IntStream.rangeClosed(1, 200)
                .mapToObj(seed -> scenarios(
                                "--against",
                                duel,
                                "--set",
                                "species.ogre.health=35",
                                "--set",
                                "odds={method: sampled, trials: 400}",
                                "--seed",
                                seed)
                        .at("/0/against/differences/0/interval"))
                .toList();

        assertThat(intervals)
                .allMatch(ends -> ends.get(1).asDouble() - ends.get(0).asDouble() < 0.11)
                .filteredOn(ends ->
                        ends.get(0).asDouble() <= exact && exact <= ends.get(1).asDouble())
                .hasSizeBetween(180, 199);
    }

    @Test
    void aBaselineOfSeveralScenariosIsMatchedByName() throws IOException {
        String other = DUEL.replace("name: Duel", "name: Other").replace("ogre: {health: 30", "ogre: {health: 90");
        Path both = Files.writeString(folder.resolve("both.yaml"), other + "---\n" + DUEL);

        assertThat(odds("--against", both).exits(0).out()).contains("No figure that both have differs.");
        assertThat(odds("--against", both, "--set", "name=Third").exits(2).err())
                .contains("to be called `Third`");
    }

    @Test
    void oneValidRowIsNotSaidToStayTheSame() {
        assertThat(Cli.run("odds", "../scenarios/unbalanced/ogre.yaml", "--vary", "species.ogre.health=0..1")
                        .exits(2)
                        .out())
                .contains("Ogre low")
                .doesNotContain("None of these figures changes");
    }
}
