package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.houserules.scenarios.internal.Loader;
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
                        "scenario,fact,name,detail,value",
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
            for (Path file : Loader.expand(Path.of(source))) {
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
