package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.text.TextPage;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScenarioReportTest {
    private static final String ONE_FAILS_AND_ONE_IS_INVALID = """
        game: bowling
        name: Short
        games:
          - {player: Ann, rolls: 20x4, expect: {score: 81}}
        ---
        game: bowling
        nope: 1
        """;

    private interface Format {
        void write(ScenarioReport report, Writer out) throws IOException;
    }

    @Test
    void theStatusIsTheWorstOfAnyResult() {
        List<ScenarioResult> results = run(ONE_FAILS_AND_ONE_IS_INVALID);
        assertThat(ScenarioReport.of(List.of()).status()).isEqualTo(ScenarioResult.Status.PASSED);
        assertThat(ScenarioReport.of(results.subList(0, 1)).status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(ScenarioReport.of(results).status()).isEqualTo(ScenarioResult.Status.INVALID);
    }

    @Test
    void aPrinterShowsEachResultAtOnceAndKeepsFaultsApart() throws IOException {
        List<ScenarioResult> results = run(ONE_FAILS_AND_ONE_IS_INVALID);
        StringWriter out = new StringWriter();
        StringWriter diagnostics = new StringWriter();
        ScenarioReport.Printer printer = ScenarioReport.of(List.of())
                .withDetail(ScenarioReport.Detail.NAMES)
                .startText(new BufferedWriter(out), new BufferedWriter(diagnostics), false);
        printer.print(results.get(0));
        assertThat(out.toString()).contains("✗ Short", "81");
        assertThat(diagnostics.toString()).isEmpty();
        printer.print(results.get(1));
        printer.finish("!");
        assertThat(diagnostics.toString()).contains("has no key `nope`");
        assertThat(out.toString().strip())
                .doesNotContain("nope")
                .endsWith("2 scenarios: 0 passed, 1 failed, 1 invalid; 1 expectation checked!");
    }

    @Test
    void everyFormatDescribesTheSameResult() throws IOException {
        ScenarioReport report = ScenarioReport.of(run(ONE_FAILS_AND_ONE_IS_INVALID));
        assertThat(written(report, ScenarioReport::writeText))
                .contains("Ann, game 1: 80", "has no key `nope`")
                .doesNotContain("\u001B");
        assertThat(written(report.withColor(true), ScenarioReport::writeText)).contains("\u001B[1m80");
        assertThat(written(report, ScenarioReport::writeJson)).contains("\"score\": 80", "\"status\": \"invalid\"");
        assertThat(written(report, ScenarioReport::writeCsv)).contains("Short,players,1,Ann,,1,80,80,80,0,80,,,");
        assertThat(written(report, ScenarioReport::writeJunit)).contains("failures=\"1\" errors=\"1\"");
        assertThat(written(report, ScenarioReport::writeHtml)).contains("<span>Ann, game 1</span> <b>80</b>");
    }

    @Test
    void aFailureToWriteIsAnIoExceptionInEveryFormat() throws IOException {
        ScenarioReport report = ScenarioReport.of(run(ONE_FAILS_AND_ONE_IS_INVALID));
        Writer closed = Writer.nullWriter();
        closed.close();
        assertThat(List.<Format>of(
                        ScenarioReport::writeText,
                        ScenarioReport::writeJson,
                        ScenarioReport::writeCsv,
                        ScenarioReport::writeJunit,
                        ScenarioReport::writeHtml))
                .allSatisfy(format -> assertThatIOException().isThrownBy(() -> format.write(report, closed)));
    }

    @Test
    void wideCharactersTakeTwoColumnsAndAccentsNone() throws IOException {
        ScenarioReport report = ScenarioReport.of(run("""
        game: bowling
        games:
          - {player: 山田⭐😀, total: 200}
          - {player: "Zoe\\u0308", total: 100}
        """));
        assertThat(written(report, ScenarioReport::writeText)).contains("1  山田⭐😀      1", "2  Zoe\u0308           1");
    }

    @Test
    void aScoreSheetHasAnyNumberOfFrames() {
        List<Block.Frame> frames = List.of(
                new Block.Frame(1, 2, List.of(new Block.Mark("8", true), new Block.Mark("/", false)), "10"),
                new Block.Frame(2, 2, List.of(), ""));
        assertThat(TextPage.text(List.of(new Block.ScoreSheet("Ann", "10", () -> frames)), false, Integer.MAX_VALUE))
                .isEqualToNormalizingNewlines("""
        Ann: 10
        ┌───1───┬──2──┐
        │ (8) / │     │
        │    10 │     │
        └───────┴─────┘
        """);
    }

    @Test
    void problemsFromTwoReadingsOfOneTextAreEqual() {
        List<ScenarioResult> first = run(ONE_FAILS_AND_ONE_IS_INVALID);
        Problem again = run(ONE_FAILS_AND_ONE_IS_INVALID).get(0).problems().get(0);
        assertThat(first.get(0).problems().get(0))
                .isEqualTo(again)
                .hasSameHashCodeAs(again)
                .isNotEqualTo(first.get(1).problems().get(0));
    }

    private static List<ScenarioResult> run(String yaml) {
        return Scenario.parse(yaml).stream().map(Scenario::run).toList();
    }

    private static String written(ScenarioReport report, Format format) throws IOException {
        StringWriter out = new StringWriter();
        format.write(report, out);
        return out.toString();
    }
}
