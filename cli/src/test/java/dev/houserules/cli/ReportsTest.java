package dev.houserules.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.houserules.scenarios.Scenario;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReportsTest {
    private static final String HOSTILE = """
            name: "<script>alert(1)</script> & \\e[2J \\x9b \\uFFFF ]]>"
            game: bowling
            games:
              - {player: "=cmd|'<b>'!A0\\e]0;x\\a", total: 100, expect: {score: 1}}
              - {player: "a,\\"b\\"", total: 90}
            tournament:
            """;

    @TempDir
    Path folder;

    @Test
    void jsonIsOneDocumentWithEveryFact() {
        JsonNode report = new JsonMapper()
                .readTree(Cli.typing(HOSTILE + "---\ngame: chess", "run", "-", "--format", "json")
                        .exits(2)
                        .out());
        assertThat(report.at("/summary").toString())
                .isEqualTo("{\"passed\":0,\"failed\":1,\"invalid\":1,\"checks\":1}");
        assertThat(report.at("/scenarios/0/facts/games/0/score").intValue()).isEqualTo(100);
        assertThat(report.at("/scenarios/0/facts/games/0/marks").isNull()).isTrue();
        assertThat(report.at("/scenarios/0/facts/tournament/pairings/0/1").stringValue())
                .isEqualTo("a,\"b\"");
        assertThat(report.at("/scenarios/0/problems/0/line").intValue()).isEqualTo(4);
        assertThat(report.at("/scenarios/1/problems/0/reason").stringValue()).isEqualTo("bad-value");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "csv"})
    void noFormatSendsCodesToATerminal(String format) {
        Cli cli = Cli.typing(HOSTILE, "run", "-", "--format", format).exits(1);
        assertThat(cli.out() + cli.err()).doesNotContain("\u001B", "\u009B", "\u0007");
    }

    @Test
    void csvIsTheStandingsWithNoFormulas() {
        assertThat(Cli.typing(HOSTILE, "run", "-", "--format", "csv").out())
                .contains(
                        ",players,1,'=cmd|", ",players,2,\"a,\"\"b\"\"\",,1,90,90,90,0,90,,,", ",tournament,1,'=cmd|");
        assertThat(Cli.run("odds", Cli.EXAMPLES + "three-players.yaml", "--format", "csv")
                        .exits(0)
                        .out())
                .contains(
                        "scenario,fact,name,detail,value,file",
                        "Three claimants,matchups,Thorin,Radagast,0.",
                        "Three claimants,method,,,exact");
    }

    @Test
    void junitXmlParsesAndPointsAtTheLine() throws Exception {
        Path xml = folder.resolve("results.xml");
        Cli.typing(HOSTILE + "---\ngame: chess", "run", "-", "--junit", xml).exits(2);
        Element suites = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suites::getAttribute))
                .containsExactly("2", "1", "1");
        assertThat(((Element) suites.getElementsByTagName("failure").item(0)).getAttribute("message"))
                .startsWith("<stdin>:4:");
        assertThat(((Element) suites.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .startsWith("<script>");
    }

    @Test
    void junitCasesHaveUniqueNamesAndAClassWithNoDot() throws Exception {
        String game = "{game: bowling, games: [{total: 1, expect: {score: 2}}], name: %s}\n";
        Path file = Files.writeString(
                folder.resolve("week.1.yaml"),
                Stream.of("Final", "Final", "Final (2)").map(game::formatted).collect(joining("---\n")));
        Path xml = folder.resolve("results.xml");
        Cli.run("run", file, "--junit", xml).exits(1);
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getElementsByTagName("testcase");
        List<Element> cases = IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
        assertThat(cases).map(each -> each.getAttribute("name")).containsExactly("Final", "Final (3)", "Final (2)");
        assertThat(cases.get(0).getAttribute("classname")).endsWith("week_1").doesNotContain(".");
        assertThat(cases.get(1).getTextContent()).contains(file + ":3:", "in the scenario at " + file + ":3");
    }

    @Test
    void theOddsOfSeveralFilesAreEachShownAndCsvNamesTheFile() throws IOException {
        Path first = Path.of(Cli.EXAMPLES, "three-players.yaml");
        Path second = Files.copy(first, folder.resolve("copy.yaml"));
        assertThat(Cli.run("odds", first, second).exits(0).out())
                .containsSubsequence("three-players.yaml", "Chance of the title", "copy.yaml", "Chance of the title");
        assertThat(Cli.run("odds", first, second, "--format", "csv").out().lines())
                .contains("Three claimants,method,,,exact," + first, "Three claimants,method,,,exact," + second);
    }

    @Test
    void csvStartsWithAByteOrderMarkOnlyWhenAsked() {
        String file = Cli.EXAMPLES + "league-night.yaml";
        assertThat(Cli.run("run", file, "--format", "csv", "--bom").exits(0).out())
                .isEqualTo("\uFEFF" + Cli.run("run", file, "--format", "csv").out());
        assertThat(Cli.run("run", file, "--bom").exits(2).err()).contains("add --format csv");
    }

    @Test
    void completionOffersTheFormats() {
        assertThat(Cli.run("completion").out()).contains("(\"text\" \"json\" \"csv\")");
    }

    @Test
    void tablesFitANarrowTerminalAndKeepEveryWordWhole() throws Exception {
        Path file = Files.writeString(folder.resolve("a.yaml"), """
                game: bowling
                games:
                  - {player: Alexandra de la Fontaine, total: 180}
                  - {player: Bartholomew, total: 150}
                """);
        ProcessBuilder narrow = Cli.process("-Xmx64m", "run", file);
        narrow.environment().put("COLUMNS", "32");
        String printed = Cli.finish(narrow).exits(0).out();
        String standings = printed.substring(printed.indexOf("Standings"), printed.indexOf("1 scenario"));
        assertThat(standings.lines()).allMatch(line -> line.length() <= 32);
        assertThat(standings.split("\\s+"))
                .contains("Alexandra", "Fontaine", "Bartholomew", "Games", "Series", "Average", "High", "180");
    }

    @Test
    void aConstantCurveHasNoSpikes() {
        assertThat(dodgerOdds("difficulty: {spawn-ms: 200, min-speed: 10, max-speed: 30}", 200))
                .doesNotContain("A spike");
    }

    @Test
    void luckIsNoSpikeOnACurveThatBarelyChanges() {
        assertThat(dodgerOdds(
                        "difficulty: {spawn-ms: 200, min-speed: 10, max-speed: 30, overrides: {2: {spawn-ms: 201}}}",
                        200))
                .doesNotContain("A spike");
    }

    @Test
    void aSpikeThatOnlyThePilotsRevealIsFound() {
        assertThat(dodgerOdds(
                        "difficulty: {spawn-ms: 200, min-speed: 5, max-speed: 40, overrides: {2: {spawn-ms: 110, min-speed: 55, max-speed: 59}}}",
                        200))
                .contains("A spike at level 2: the chance of");
    }

    @Test
    void theDifficultyReportSaysWhetherShieldsWereOn() {
        assertThat(dodgerOdds("shields: true", 1)).contains("Shields were on.");
        assertThat(dodgerOdds("shields: true\nodds: {shields: false}", 1)).contains("Shields were off.");
    }

    private static String dodgerOdds(String keys, int trials) {
        return Cli.typing("game: dodger\n" + keys, "odds", "-", "--trials", trials, "--seed", 3)
                .exits(0)
                .out();
    }

    @Test
    void aReportIsNeverWrittenOverAnInput() throws IOException {
        Path table = Files.writeString(folder.resolve("games.txt"), "score\n100\n");
        Path scenario = Files.writeString(folder.resolve("a.yaml"), "game: bowling\ngames-from: games.txt");
        Path link = Files.createSymbolicLink(folder.resolve("link.html"), scenario);
        for (Path target :
                List.of(table, scenario, link, folder, folder.resolve("absent/a.html"), folder.resolve("other.yaml"))) {
            assertThat(Cli.run("run", scenario, "--html", target).exits(2).err())
                    .contains("cannot write");
        }
        assertThat(table).hasContent("score\n100");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("games.txt", "a.yaml", "link.html");
    }

    @Test
    void thePageIsSelfContainedAndNamesStayText() throws IOException {
        assertThat(Files.readString(page()))
                .contains("&lt;script&gt;", "class=\"frames\"", "class=\"wide bracket\"", "<polyline", "class=\"bars\"")
                .doesNotContain("<script", "<b>'", "http:", "https:", "src=", "url(", "NaN");
    }

    /** CI installs the browser, so there its absence is a failure. */
    @Test
    @Timeout(120)
    void chromiumDrawsThePage() throws Exception {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(bin -> Path.of(bin, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || Boolean.getBoolean("everything"), "Chromium is not installed");
        Path picture = folder.resolve("page.png");
        List<String> command = new ArrayList<>(List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=900,3000",
                "--screenshot=" + picture,
                "--dump-dom",
                page().toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        assertThat(Cli.finish(new ProcessBuilder(command)).exits(0).out())
                .contains("victor of Middle-earth", "</polyline>")
                .doesNotContain("<script>");
        BufferedImage drawn = javax.imageio.ImageIO.read(picture.toFile());
        assertThat(IntStream.of(drawn.getRGB(0, 0, 900, 2000, null, 0, 900))
                        .distinct()
                        .count())
                .isGreaterThan(100);
    }

    private Path page() {
        Path page = folder.resolve("report.html");
        Cli.typing(
                        HOSTILE,
                        "run",
                        "-",
                        Cli.EXAMPLES + "league-night.yaml",
                        Cli.EXAMPLES + "three-players.yaml",
                        Cli.EXAMPLES + "survival.yaml",
                        "--html",
                        page)
                .exits(1);
        return page;
    }

    @Test
    void everyExampleAndStarterFitsTheSchemaAndMistakesDoNot() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Cli.run("schema").exits(0).out());
        for (String source : List.of(Cli.EXAMPLES, "src/main/resources/dev/houserules/cli/starters")) {
            for (Path file : Scenario.files(Path.of(source))) {
                assertThat(schema.validate(asJson(Files.readString(file)), InputFormat.JSON))
                        .as(file.toString())
                        .isEmpty();
            }
        }
        for (String mistake : List.of(
                "name: x",
                "game: chess",
                "{game: bowling, games: [{rols: 1}]}",
                "{game: bowling, games: [{total: 1, expect: {}}]}",
                "{game: dodger, runs: [{expect: {sky: dusk}}]}",
                "{game: middle-earth, characters: [{name: A, health: 0}]}")) {
            assertThat(schema.validate(asJson(mistake), InputFormat.JSON))
                    .as(mistake)
                    .isNotEmpty();
            Cli.typing(mistake, "run", "-").exits(2);
        }
    }

    /** As an editor reads it: by YAML's own types, with aliases resolved. */
    private static String asJson(String yaml) {
        return new JsonMapper()
                .writeValueAsString(
                        new org.snakeyaml.engine.v2.api.Load(org.snakeyaml.engine.v2.api.LoadSettings.builder()
                                        .build())
                                .loadFromString(yaml));
    }
}
