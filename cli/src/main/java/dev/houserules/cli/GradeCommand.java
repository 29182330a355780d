package dev.houserules.cli;

import static java.util.Objects.requireNonNull;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ReportKind;
import dev.houserules.cli.io.Streams;
import dev.houserules.testkit.ScorerContract;
import dev.houserules.testkit.ScorerFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "grade",
        description = {
            "Tests a program in any language, or a whole class of them: as a bowling scorer, or on your own scenarios.",
            "A scorer reads one complete, legal game on each line, as counts separated by spaces, until its input ends."
                    + " It prints one score on each line. It is started without a shell, once for each batch of games.",
            "With --cases, --input, --class, --feedback, --html or --format csv, there is a mark for each topic.",
            "This is no sandbox: a program can do whatever you can."
        },
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "",
            "Examples:",
            "  scenario grade -- python3 score.py",
            "  scenario grade --rules no-tap --junit grade.xml -- node score.js",
            "  scenario grade --cases tests.yaml -- python3 game.py",
            "  scenario grade --class handed-in --feedback notes -- python3 {}",
            "",
            "Exit status: 0 all are right; 1 one is wrong, crashed or ran out of time; 2 bad",
            "usage, a bad case, or the only program could not be started."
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

    @Option(
            names = "--format",
            paramLabel = "text|json|csv",
            completionCandidates = Reporting.Formats.class,
            description = "What to print.")
    private String format = "text";

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML, for a CI server.")
    private @Nullable String junit;

    @Mixin
    private final TopicGrading byTopic = new TopicGrading();

    @Spec
    private @Nullable CommandSpec spec;

    private final Streams streams;

    GradeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        String output = Arguments.choice("--format", format, List.of("text", "json", "csv"), name -> name);
        Arguments.refuseTogether(
                requireNonNull(spec), "--cases", "has its own games and rules", "--rules", "--games", "--seed");
        return byTopic.isWanted() || output.equals("csv")
                ? byTopic.run(streams, new GradedCommand(command), contract(), output, junit)
                : passOrFail(contract(), output.equals("json"));
    }

    private int passOrFail(ScorerContract contract, boolean isJson) {
        Optional<OutputFile> junitFile = Optional.ofNullable(junit)
                .map(name -> OutputFile.forReport(
                        ReportKind.JUNIT, Arguments.path(name), new GradedCommand(command).files()));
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
            throw new GradedCommand(command).cannotStart();
        }
    }
}
