package dev.houserules.cli;

import static java.util.Objects.requireNonNull;

import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.ScenarioResult;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Replays scenarios and checks what they expect.",
        footer = {
            "",
            "Examples:",
            "  scenario run tournament.yaml --seed 7",
            "  scenario run scenarios --tag balance --junit results.xml",
            "  scenario run league.csv --html league.html",
            "  scenario run tournament.yaml --find tournament.champion=Bert"
        })
final class RunCommand implements Callable<Integer> {
    private static final int SEEDS_TO_SEARCH = 100_000;

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A YAML file, a folder of them, a CSV table of ten-pin games, or - for standard input.")
    private List<File> paths = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N|FIRST..LAST",
            description = "Check the expectations on each of these seeds, and show the lowest that fails.")
    private @Nullable String seeds;

    @Option(
            names = "--find",
            paramLabel = "FACT=VALUE",
            description = "Replay the lowest seed on which a fact matches. It tries 100000 seeds, or those of --seeds.")
    private @Nullable String find;

    @Option(
            names = "--update",
            description = "Write the actual value over each expected one that fails, and fill the blanks.")
    private boolean update;

    @Spec
    private @Nullable CommandSpec command;

    @Mixin
    private final VaryOption vary = new VaryOption();

    @Mixin
    private final Reporting reporting = new Reporting("", ScenarioReport.Detail::suiting);

    private final Streams streams;

    RunCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        CommandSpec given = requireNonNull(command);
        Arguments.refuseTogether(given, "--seed", "is one seed", "--seeds", "--find");
        Arguments.refuseTogether(
                given,
                "--update",
                "writes what the file itself gives, once",
                "--seed",
                "--seeds",
                "--find",
                "--set",
                "--vary",
                "--watch");
        List<String> named = paths.stream().map(File::getPath).toList();
        Function<Scenario, ScenarioResult> playing = playing();
        return reporting.run(
                streams,
                named,
                update ? Optional.of(new Updater(streams)) : Optional.empty(),
                vary.sweep(),
                Optional.empty(),
                (scenario, baseline) -> playing.apply(scenario));
    }

    private Function<Scenario, ScenarioResult> playing() {
        if (seeds == null && find == null) {
            return Scenario::run;
        }
        Arguments.Seeds range = seeds == null ? new Arguments.Seeds(1, SEEDS_TO_SEARCH) : Arguments.seeds(seeds);
        if (find == null) {
            return scenario -> scenario.runSeeds(range.first(), range.last());
        }
        Arguments.Assignment wanted = Arguments.assignment("--find", find, "tournament.champion=Bert");
        return scenario -> scenario.find(wanted.path(), wanted.value(), range.first(), range.last());
    }
}
