package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.Report;
import dev.houserules.scenarios.Scenario;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Replays scenarios and checks what they expect.",
        footer = {
            "",
            "Examples:",
            "  scenario run tournament.yaml --seed 7",
            "  scenario run scenarios --tag balance --junit results.xml",
            "  scenario run league.csv --html league.html"
        })
final class RunCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A YAML file, a folder of them, a CSV table of ten-pin games, or - for standard input.")
    private List<File> paths = new ArrayList<>();

    @Mixin
    private final Reporting reporting = new Reporting("", Report.Detail::suiting);

    private final Streams streams;

    RunCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        return reporting.run(streams, paths.stream().map(File::getPath).toList(), Scenario::run);
    }
}
