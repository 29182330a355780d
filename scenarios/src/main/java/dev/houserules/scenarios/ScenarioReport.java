package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.scenarios.internal.games.bowling.result.ScoreSheets;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.report.CsvReport;
import dev.houserules.scenarios.internal.report.JsonReport;
import dev.houserules.scenarios.internal.report.JunitReport;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.report.Summary;
import dev.houserules.scenarios.internal.report.html.HtmlReport;
import dev.houserules.scenarios.internal.report.text.AnsiStyle;
import dev.houserules.scenarios.internal.report.text.TextPage;
import dev.houserules.scenarios.internal.report.text.TextReport;
import dev.houserules.scenarios.internal.run.ReportEntries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The results of some scenarios, to be written as text, JSON, CSV, JUnit XML or HTML. Immutable.
 *
 * <pre>{@code
 * List<ScenarioResult> results = Scenario.read(Path.of("league.yaml")).stream().map(Scenario::run).toList();
 * try (Writer page = Files.newBufferedWriter(Path.of("league.html"))) {
 *     ScenarioReport.of(results).writeHtml(page);
 * }
 * }</pre>
 *
 * <p>Each {@code write} method flushes its writer and leaves it open. HTML and JUnit XML declare that they are in UTF-8.
 *
 * @see Scenario
 * @see ScenarioResult
 */
public final class ScenarioReport {
    /** How much text says of each scenario. Problems and warnings are always there. */
    public enum Detail {
        /** Nothing more. A {@link Printer} sends them all to its diagnostics, to leave its output for another format. */
        PROBLEMS,
        /** The name of each scenario that did not pass. */
        FAILURES,
        /** The name of every scenario. */
        NAMES,
        /** What happened, with long lists cut short. */
        RESULTS,
        /** What happened, with nothing cut short. This also applies to HTML. */
        EVERYTHING;

        /** Returns results for up to four scenarios of one file, names for up to sixty scenarios, and otherwise failures. */
        public static Detail suiting(List<Scenario> scenarios) {
            return suitingFiles(Lists.transform(scenarios, Scenario::file));
        }

        private static Detail suitingFiles(List<String> fileOfEach) {
            if (fileOfEach.size() <= 4 && Set.copyOf(fileOfEach).size() <= 1) {
                return RESULTS;
            }
            return fileOfEach.size() <= 60 ? NAMES : FAILURES;
        }
    }

    /** Prints text a scenario at a time, for a run that takes a while. It is for one thread. */
    public static final class Printer {
        private final TextReport text;
        private final List<ReportEntry> printed = new ArrayList<>();

        private Printer(TextReport text) {
            this.text = text;
        }

        /** Prints one more result, and flushes. */
        public void print(ScenarioResult result) throws IOException {
            print(ReportEntries.of(result.played()));
        }

        private void print(ReportEntry entry) throws IOException {
            printed.add(entry);
            try {
                text.add(entry);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }

        /** Prints the summary of all that was printed, followed on its line by a note, which may be empty. */
        public void finish(String note) throws IOException {
            try {
                text.finish(Summary.of(printed), note);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
    }

    private final List<ReportEntry> entries;
    private final Detail detail;
    private final boolean color;
    private final int width;

    private ScenarioReport(List<ReportEntry> entries, Detail detail, boolean color, int width) {
        this.entries = entries;
        this.detail = detail;
        this.color = color;
        this.width = width;
    }

    /** Returns a report in the detail that {@linkplain Detail#suiting suits} the results, with no colour and of any width. */
    public static ScenarioReport of(List<ScenarioResult> results) {
        List<ReportEntry> entries = results.stream()
                .map(result -> ReportEntries.of(result.played()))
                .toList();
        return new ScenarioReport(
                entries, Detail.suitingFiles(Lists.transform(entries, ReportEntry::file)), false, Integer.MAX_VALUE);
    }

    /** Returns one game's score sheet as the text report draws it, with each line ended. */
    public static String scoreSheet(String title, BowlingGame game, boolean color) {
        return TextPage.text(List.of(ScoreSheets.of(title, game)), color, Integer.MAX_VALUE);
    }

    /** Returns this report in more or less detail. */
    public ScenarioReport withDetail(Detail detail) {
        return new ScenarioReport(entries, requireNonNull(detail), color, width);
    }

    /** Returns this report with or without a terminal's colours in its text. */
    public ScenarioReport withColor(boolean color) {
        return new ScenarioReport(entries, detail, color, width);
    }

    /** Returns this report with its prose, tables and charts fitted to so many columns of text. */
    public ScenarioReport withWidth(int columns) {
        checkArgument(columns >= 1, "a report needs at least one column");
        return new ScenarioReport(entries, detail, color, columns);
    }

    /** Returns how much is said of each scenario. */
    public Detail detail() {
        return detail;
    }

    /** Returns whether text has colours. */
    public boolean hasColor() {
        return color;
    }

    /** Returns the columns that text is fitted to; {@link Integer#MAX_VALUE} if there is no limit. */
    public int width() {
        return width;
    }

    /** Returns the worst status of any result; {@code PASSED} if there are none. */
    public ScenarioResult.Status status() {
        Summary summary = Summary.of(entries);
        return summary.invalid() > 0
                ? ScenarioResult.Status.INVALID
                : summary.allPassed() ? ScenarioResult.Status.PASSED : ScenarioResult.Status.FAILED;
    }

    /** Writes what {@code scenario run} prints, with its diagnostics in their place. */
    public void writeText(Writer out) throws IOException {
        startText(out, out, color).finish("");
    }

    /**
     * Prints this report's results, if it has any, and returns a printer for more in the same detail, colour and width.
     *
     * @param out takes results and failed expectations
     * @param diagnostics takes faults and warnings
     */
    public Printer startText(Writer out, Writer diagnostics, boolean colorDiagnostics) throws IOException {
        TextReport.Shown shown = switch (detail) {
            case PROBLEMS -> TextReport.Shown.NOTHING;
            case FAILURES -> TextReport.Shown.NAME_IF_FAILED;
            case NAMES -> TextReport.Shown.NAME;
            case RESULTS -> TextReport.Shown.RESULT;
            case EVERYTHING -> TextReport.Shown.WHOLE_RESULT;
        };
        Printer printer = new Printer(new TextReport(
                new TextReport.Output(out, new AnsiStyle(color)),
                new TextReport.Output(diagnostics, new AnsiStyle(colorDiagnostics)),
                shown,
                width));
        for (ReportEntry entry : entries) {
            printer.print(entry);
        }
        return printer;
    }

    /** Writes one JSON document with every fact and problem. */
    public void writeJson(Writer out) throws IOException {
        JsonReport.write(entries, out);
        out.flush();
    }

    /**
     * Writes the odds of the results that came from {@link Scenario#odds}, or the standings if none did.
     *
     * @return how many rows there are under the headings
     */
    public int writeCsv(Writer out) throws IOException {
        int rows = CsvReport.write(entries, StandingsCsv.STANDINGS, out);
        out.flush();
        return rows;
    }

    /** Writes JUnit XML, with a suite for each file and a test for each scenario. */
    public void writeJunit(Writer out) throws IOException {
        JunitReport.write(entries, out);
        out.flush();
    }

    /** Writes one page that needs no network and no script. */
    public void writeHtml(Writer out) throws IOException {
        HtmlReport.write(entries, detail == Detail.EVERYTHING ? Page.Room.UNLIMITED : Page.Room.BROWSER, out);
        out.flush();
    }

    /** Returns the summary, such as {@code 2 scenarios: 2 passed; 5 expectations checked}. */
    @Override
    public String toString() {
        return Summary.of(entries).toString();
    }
}
