package dev.houserules.cli;

import static java.util.Objects.requireNonNull;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.Tuning;
import dev.houserules.scenarios.UserText;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "tune",
        description = "Finds the smallest change to the numbers under `tune` that meets the expectations under `odds`.",
        footer = {
            "",
            "Examples:",
            "  scenario tune ogre.yaml",
            "  scenario tune ogre.yaml --write",
            "",
            "Exit status: 0 the targets are met; 1 they are not; 2 it cannot be tuned."
        })
final class TuneCommand implements Callable<Integer> {
    private static final int MOST_EVALUATIONS = 1_000_000;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A scenario with a `tune` block, and an `expect` under `odds`.")
    private List<File> paths = new ArrayList<>();

    @Option(
            names = "--write",
            description = "Save a confirmed result into the file, with any --set. No other byte changes.")
    private boolean write;

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "The most times to work out the odds (default: 3000 if exact, 300 if sampled).")
    private @Nullable String budget;

    @Spec
    private @Nullable CommandSpec command;

    @Mixin
    private final Reporting reporting = new Reporting("", scenarios -> ScenarioReport.Detail.RESULTS);

    private final Streams streams;

    TuneCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        Arguments.refuseTogether(requireNonNull(command), "--write", "changes the file", "--watch");
        OptionalInt most = Arguments.count("--budget", budget, MOST_EVALUATIONS);
        List<String> given = paths.stream().map(File::getPath).toList();
        List<String> named = write
                ? Updater.files("--write", given).stream().map(Path::toString).toList()
                : given;
        Map<String, List<Tuning>> byFile = new LinkedHashMap<>();
        int status = reporting.run(streams, named, scenario -> {
            Tuning tuning = most.isPresent() ? scenario.tune(most.getAsInt()) : scenario.tune();
            if (write) {
                byFile.computeIfAbsent(scenario.file(), file -> new ArrayList<>())
                        .add(tuning);
            }
            return tuning.result();
        });
        return Math.max(
                status, Updater.saveEach(streams, byFile.entrySet(), file -> save(file.getKey(), file.getValue())));
    }

    private void save(String file, List<Tuning> tunings) {
        Optional<byte[]> bytes = Arguments.orRefuse(() -> Tuning.updatedFile(tunings));
        bytes.ifPresent(
                tuned -> OutputFile.checked(Arguments.path(file), List.of()).writeBytes(tuned));
        streams.tell(UserText.printable(
                bytes.isPresent()
                        ? "Wrote the tuned numbers to " + file + "."
                        : "Nothing was written to " + file + "."));
    }
}
