package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioReport;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "odds",
        description = "Works out how likely each outcome is: exactly, or else by sampling.",
        footer = {
            "",
            "Examples:",
            "  scenario odds tournament.yaml --trials 1000000",
            "  scenario odds difficulty.yaml --watch --html curve.html"
        })
final class OddsCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A Middle-earth or dodger scenario. It needs no `odds` block.")
    private List<File> paths = new ArrayList<>();

    @Option(names = "--trials", paramLabel = "N", description = "How many times to play, if it has to sample.")
    private @Nullable String trials;

    @Mixin
    private final Reporting reporting = new Reporting(
            " (only those under `odds`; `scenario run` checks all)", scenarios -> ScenarioReport.Detail.RESULTS);

    private final Streams streams;

    OddsCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        OptionalInt given = Arguments.count("--trials", trials, Scenario.MAX_TRIALS);
        return reporting.run(
                streams,
                paths.stream().map(File::getPath).toList(),
                scenario -> (given.isPresent() ? scenario.withTrials(given.getAsInt()) : scenario).odds());
    }
}
