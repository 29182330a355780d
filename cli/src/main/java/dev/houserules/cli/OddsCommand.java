package dev.houserules.cli;

import static java.util.Objects.requireNonNull;

import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioReport;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "odds",
        description = "Works out how likely each outcome is: exactly, or else by sampling.",
        footer = {
            "",
            "Examples:",
            "  scenario odds tournament.yaml --trials 1000000",
            "  scenario odds tournament.yaml --vary species.elf.health=400..600:50",
            "  scenario odds new.yaml --against old.yaml",
            "  scenario odds difficulty.yaml --watch --html curve.html"
        })
final class OddsCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A scenario of Middle-earth, the dodger or a game of your own. It needs no `odds` block.")
    private List<File> paths = new ArrayList<>();

    @Option(names = "--trials", paramLabel = "N", description = "How many times to play, if it has to sample.")
    private @Nullable String trials;

    @Option(names = "--against", paramLabel = "FILE", description = "Compare with the odds of this other file.")
    private @Nullable File against;

    @Spec
    private @Nullable CommandSpec command;

    @Mixin
    private final VaryOption vary = new VaryOption();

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
        Arguments.refuseTogether(requireNonNull(command), "--against", "compares one scenario with another", "--vary");
        UnaryOperator<Scenario> sized =
                scenario -> given.isPresent() ? scenario.withTrials(given.getAsInt()) : scenario;
        return reporting.run(
                streams,
                paths.stream().map(File::getPath).toList(),
                Optional.empty(),
                vary.sweep(),
                Optional.ofNullable(against).map(file -> Arguments.path(file.getPath())),
                (scenario, baseline) -> baseline.map(sized)
                        .map(sized.apply(scenario)::oddsAgainst)
                        .orElseGet(sized.apply(scenario)::odds));
    }
}
