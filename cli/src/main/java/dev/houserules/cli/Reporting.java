package dev.houserules.cli;

import static java.util.Objects.requireNonNull;

import dev.houserules.cli.io.ProgressBar;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.TerminalWidth;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.ScenarioResult;
import dev.houserules.scenarios.Sweep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that {@code run}, {@code odds} and {@code tune} share, and the loop that they all go through. */
final class Reporting {
    private static final int MOST_THREADS = 1024;

    private enum Output {
        TEXT,
        JSON,
        CSV
    }

    /** The values of {@code --format}, for a shell to complete. */
    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Output.values()).map(Arguments::spelling).iterator();
        }
    }

    /** Follows the summary. */
    private final String note;

    /** How much to print when neither --quiet nor --verbose says. */
    private final Function<List<Scenario>, ScenarioReport.Detail> usualDetail;

    Reporting(String note, Function<List<Scenario>, ScenarioReport.Detail> usualDetail) {
        this.note = note;
        this.usualDetail = usualDetail;
    }

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Mixin
    private final LoadOption loading = new LoadOption();

    @Option(names = "--seed", paramLabel = "N", description = "Use this seed in place of each scenario's own.")
    private @Nullable String seed;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description = "Change a value for this run, as in species.elf.health=470. It may be repeated.")
    private List<String> changes = new ArrayList<>();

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

    /** How a command plays a scenario, given what it is to be compared with. */
    interface Playing {
        ScenarioResult play(Scenario scenario, Optional<Scenario> baseline);
    }

    int run(Streams streams, List<String> paths, Function<Scenario, ScenarioResult> playing) {
        return run(
                streams,
                paths,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                (scenario, baseline) -> playing.apply(scenario));
    }

    /** The updater changes files, so it runs only once all the options have been found valid. */
    int run(
            Streams streams,
            List<String> paths,
            Optional<Updater> updater,
            Optional<Sweep> sweep,
            Optional<Path> against,
            Playing playing) {
        if (quiet && verbose) {
            throw new UserError("choose one of --quiet and --verbose");
        }
        if (watch && paths.contains("-")) {
            throw new UserError("--watch needs files; it cannot watch standard input");
        }
        Output output = Arguments.choice("--format", format, List.of(Output.values()), Arguments::spelling);
        if (bom && output != Output.CSV) {
            throw new UserError("--bom is for CSV; add --format csv");
        }
        OverruledPaths.check(requireNonNull(command), streams);
        UnaryOperator<Scenario> settings = settings(streams);
        Selection selection = selection(paths, against);
        Function<Scenario, ScenarioResult> single = scenario ->
                playing.play(scenario, selection.baselineOf(scenario).map(settings));

        Function<Scenario, ScenarioResult> whole =
                scenario -> sweep.isPresent() ? sweep.get().play(scenario, single) : single.apply(scenario);
        int saving = 0;
        if (updater.isPresent()) {
            ReportFiles.checked(html, junit, selection);
            saving = updater.get().update(paths, selection);
        }
        IntSupplier once = () -> {
            try {
                return once(streams, selection, output, sweep.isPresent(), settings.andThen(whole));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return Math.max(saving, watch ? Watcher.watch(streams, selection, once) : once.getAsInt());
    }

    private Selection selection(List<String> paths, Optional<Path> against) {
        return new Selection(
                paths,
                tags,
                name,
                changes.stream()
                        .map(change -> Arguments.assignment("--set", change, "species.elf.health=470"))
                        .toList(),
                against,
                loading);
    }

    private UnaryOperator<Scenario> settings(Streams streams) {
        OptionalLong givenSeed = Arguments.seed(seed);
        OptionalInt givenThreads = Arguments.count("--threads", threads, MOST_THREADS);
        ProgressBar progress = new ProgressBar(streams);
        return scenario -> {
            Scenario seeded = givenSeed.isPresent() ? scenario.withSeed(givenSeed.getAsLong()) : scenario;
            return (givenThreads.isPresent() ? seeded.withThreads(givenThreads.getAsInt()) : seeded)
                    .withProgress(progress);
        };
    }

    private int once(
            Streams streams,
            Selection selection,
            Output output,
            boolean isSweep,
            Function<Scenario, ScenarioResult> playing)
            throws IOException {
        List<Scenario> scenarios = selection.load(streams.in());
        ReportFiles reports = ReportFiles.checked(html, junit, selection);
        ScenarioReport.Printer text = ScenarioReport.of(List.of())
                .withDetail(output == Output.TEXT ? textDetail(scenarios, isSweep) : ScenarioReport.Detail.PROBLEMS)
                .withColor(streams.outStyle().enabled())
                .withWidth(TerminalWidth.of(streams))
                .startText(streams.out(), streams.err(), streams.errStyle().enabled());
        List<ScenarioResult> results = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            ScenarioResult result = playing.apply(scenario);
            results.add(result);
            text.print(result);
        }
        ScenarioReport report = ScenarioReport.of(results).withDetail(textDetail(scenarios, isSweep));
        switch (output) {
            case TEXT -> text.finish(note);
            case JSON -> report.writeJson(streams.out());
            case CSV -> printCsv(report, streams);
        }
        reports.write(report);
        return switch (report.status()) {
            case PASSED -> 0;
            case FAILED -> 1;
            case INVALID -> Main.INVALID;
        };
    }

    private ScenarioReport.Detail textDetail(List<Scenario> scenarios, boolean isSweep) {
        return quiet
                ? ScenarioReport.Detail.FAILURES
                : verbose
                        ? ScenarioReport.Detail.EVERYTHING
                        : isSweep ? ScenarioReport.Detail.RESULTS : usualDetail.apply(scenarios);
    }

    private void printCsv(ScenarioReport report, Streams streams) throws IOException {
        if (bom) {
            streams.out().print('\uFEFF');
        }
        if (report.writeCsv(streams.out()) == 0 && report.status() != ScenarioResult.Status.INVALID) {
            streams.tell("scenario: there are no standings: they come from players, teams and tournaments");
        }
    }
}
