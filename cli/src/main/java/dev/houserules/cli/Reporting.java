package dev.houserules.cli;

import dev.houserules.cli.html.HtmlReport;
import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ProgressBar;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.cli.report.CsvReport;
import dev.houserules.cli.report.JsonReport;
import dev.houserules.cli.report.JunitReport;
import dev.houserules.cli.report.Summary;
import dev.houserules.cli.text.TextReport;
import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code run} and {@code odds} share, and the loop that both go through. */
final class Reporting {
    private enum Output {
        TEXT,
        JSON,
        CSV
    }

    /** The values of {@code --format}, for a shell to complete. */
    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Output.values()).map(Words::code).iterator();
        }
    }

    /** Follows the summary. */
    private final String note;

    /** How much to print when neither --quiet nor --verbose says. */
    private final Function<List<LoadedScenario>, TextReport.Detail> usualDetail;

    Reporting(String note, Function<List<LoadedScenario>, TextReport.Detail> usualDetail) {
        this.note = note;
        this.usualDetail = usualDetail;
    }

    @Option(names = "--seed", paramLabel = "N", description = "Use this seed in place of each scenario's own.")
    private @Nullable String seed;

    @Option(
            names = "--tag",
            paramLabel = "TAG",
            split = ",",
            description = "Only scenarios with this tag, or any of several.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", description = "Only scenarios whose name has this in it.")
    private String name = "";

    @Option(
            names = "--format",
            paramLabel = "text|json|csv",
            completionCandidates = Formats.class,
            description = "What to print. csv is the standings, or the odds.")
    private String format = "text";

    @Option(names = "--bom", description = "Start CSV with a byte order mark, so that Excel reads accents.")
    private boolean bom;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write one self-contained page.")
    private @Nullable String html;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML, for a CI server.")
    private @Nullable String junit;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only the failures and the summary.")
    private boolean quiet;

    @Option(
            names = {"-v", "--verbose"},
            description = "Print every scenario, game and row.")
    private boolean verbose;

    @Option(names = "--watch", description = "Run again whenever an input changes.")
    private boolean watch;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads to sample on (default: every core). The result is the same.")
    private @Nullable String threads;

    int run(
            Streams streams,
            List<String> paths,
            OptionalInt trials,
            BiFunction<LoadedScenario, PlaySettings, PlayedScenario> playing) {
        if (quiet && verbose) {
            throw new UserError("choose one of --quiet and --verbose");
        }
        if (watch && paths.contains("-")) {
            throw new UserError("--watch needs files; it cannot watch standard input");
        }
        Output output = Arguments.read(ValueReaders.keyword(Output.class), "--format", format);
        if (bom && output != Output.CSV) {
            throw new UserError("--bom is for CSV; add --format csv");
        }
        PlaySettings settings = new PlaySettings(
                Arguments.seed(seed),
                trials,
                threads == null
                        ? PlaySettings.defaults().threads()
                        : Arguments.read(ValueReaders.whole(1, 1024), "--threads", threads),
                new ProgressBar(streams));
        Selection selection = new Selection(paths, tags, name);
        IntSupplier once = () -> once(streams, selection, output, scenario -> playing.apply(scenario, settings));
        return watch ? Watcher.watch(streams, selection, once) : once.getAsInt();
    }

    private int once(
            Streams streams, Selection selection, Output output, Function<LoadedScenario, PlayedScenario> playing) {
        List<LoadedScenario> scenarios = selection.load(streams.in());
        Optional<OutputFile> htmlFile = report(html, selection);
        Optional<OutputFile> junitFile = report(junit, selection);
        if (htmlFile.isPresent() && junitFile.filter(htmlFile.get()::isSameAs).isPresent()) {
            throw new UserError("--html and --junit name the same file");
        }
        TextReport text = new TextReport(
                streams,
                output != Output.TEXT
                        ? TextReport.Detail.DIAGNOSTICS
                        : quiet
                                ? TextReport.Detail.FAILURES
                                : verbose ? TextReport.Detail.EVERYTHING : usualDetail.apply(scenarios));
        List<PlayedScenario> results = new ArrayList<>();
        for (LoadedScenario scenario : scenarios) {
            results.add(playing.apply(scenario));
            text.add(results.get(results.size() - 1));
        }
        Summary summary = Summary.of(results);
        switch (output) {
            case TEXT -> text.finish(summary, note);
            case JSON -> JsonReport.write(results, streams.out());
            case CSV -> printCsv(results, streams);
        }
        streams.out().flush(); // A report may go to the same stream.
        htmlFile.ifPresent(file -> file.write(out -> HtmlReport.write(results, verbose, out)));
        junitFile.ifPresent(file -> file.write(out -> JunitReport.write(results, out)));
        return summary.exitStatus();
    }

    private void printCsv(List<PlayedScenario> results, Streams streams) {
        if (bom) {
            streams.out().print('\uFEFF');
        }
        boolean anyRows = CsvReport.write(results, streams.out());
        if (!anyRows && results.stream().noneMatch(PlayedScenario::isInvalid)) {
            streams.tell("scenario: there are no standings: they come from players, teams and tournaments");
        }
    }

    /** A wildcard after --html would otherwise take the first scenario file for the report's. */
    private static Optional<OutputFile> report(@Nullable String name, Selection selection) {
        if (name == null) {
            return Optional.empty();
        }
        OutputFile file = OutputFile.checked(Arguments.path(name), selection.files());
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(ya?ml|csv)")) {
            throw new UserError("cannot write a report to " + name + ": it is named like an input");
        }
        return Optional.of(file);
    }
}
