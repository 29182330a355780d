package dev.houserules.cli;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ReportKind;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import dev.houserules.testkit.ScorerContract;
import dev.houserules.testkit.ScorerFailure;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = {
            "Tests a bowling scorer written in any language.",
            "The program reads one complete, legal game on each line, as counts separated by spaces, until its input ends."
                    + " It prints one score on each line. It is started without a shell, once for each batch of games."
        },
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "",
            "Examples:",
            "  scenario grade -- python3 score.py",
            "  scenario grade --rules no-tap --junit grade.xml -- node score.js",
            "",
            "Exit status: 0 it is right; 1 it is wrong, crashed or ran out of time; 2 bad",
            "usage, or it could not be started."
        })
final class GradeCommand implements Callable<Integer> {
    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_SECONDS = 3600;

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The program and its arguments.")
    private List<String> command = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            completionCandidates = BowlCommand.RuleNames.class,
            description = "ten-pin (the default), another rule set, or house rules such as '{frames: 5}'.")
    private String rules = "ten-pin";

    @Option(names = "--games", paramLabel = "N", description = "How many games to try (default: 2000).")
    private @Nullable String games;

    @Option(names = "--seed", paramLabel = "N", description = "Try other games (default: 1).")
    private @Nullable String seed;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long the program may take over one batch of games (default: 5).")
    private @Nullable String timeout;

    @Option(names = "--format", paramLabel = "text|json", description = "What to print.")
    private String format = "text";

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML, for a CI server.")
    private @Nullable String junit;

    private final Streams streams;

    GradeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        boolean isJson = Arguments.choice("--format", format, List.of("text", "json"), name -> name)
                .equals("json");
        ScorerContract contract = contract();
        Optional<OutputFile> junitFile = Optional.ofNullable(junit)
                .map(name -> OutputFile.forReport(ReportKind.JUNIT, Arguments.path(name), filesInCommand()));
        Optional<ScorerFailure> failure = grade(contract);
        GradeReport report = new GradeReport(command, contract, failure);
        streams.out()
                .print(isJson ? report.json() : report.text(streams.outStyle().enabled()));
        junitFile.ifPresent(file -> file.write(report::writeJunit));
        return failure.isPresent() ? 1 : 0;
    }

    private ScorerContract contract() {
        ScorerContract usual = ScorerContract.of(Arguments.rules(rules));
        return usual.withGames(Arguments.count("--games", games, MOST_GAMES).orElse(usual.games()))
                .withSeed(Arguments.seed(seed).orElse(usual.seed()))
                .withTimeout(Duration.ofSeconds(Arguments.count("--timeout", timeout, MOST_SECONDS)
                        .orElse((int) usual.timeout().toSeconds())));
    }

    private Optional<ScorerFailure> grade(ScorerContract contract) {
        try {
            return contract.grade(command);
        } catch (UncheckedIOException e) {
            String program = command.get(0);
            throw new UserError("cannot start " + UserText.quoted(program) + ": "
                    + (program.contains(" ")
                            ? "there is no shell, so give the program and each argument as a word of its own"
                            : isFile(program)
                                    ? "name its interpreter first, as in `-- python3 score.py`, or make it executable"
                                            + " and give its path, as in `-- ./score`"
                                    : "there is no such program"));
        }
    }

    /** A report must not replace the program that is being graded. */
    private List<Path> filesInCommand() {
        return command.stream().filter(GradeCommand::isFile).map(Path::of).toList();
    }

    private static boolean isFile(String word) {
        try {
            return Files.isRegularFile(Path.of(word));
        } catch (InvalidPathException notAName) {
            return false;
        }
    }
}
