package dev.houserules.cli;

import dev.houserules.cli.grade.ClassFolder;
import dev.houserules.cli.grade.FeedbackFolder;
import dev.houserules.cli.grade.Gradebook;
import dev.houserules.cli.grade.MarksReport;
import dev.houserules.cli.grade.Submission;
import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ProgressBar;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.TerminalWidth;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.GradingCase;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import dev.houserules.testkit.Grader;
import dev.houserules.testkit.GraderInput;
import dev.houserules.testkit.ScorerContract;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options with which {@code grade} gives a mark for each topic, and the steps from them to the reports. */
final class TopicGrading {
    /** The values of {@code --input}, for a shell to complete. */
    static final class Inputs implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return GraderInput.all().stream().map(GraderInput::name).iterator();
        }
    }

    @Option(
            names = "--cases",
            paramLabel = "PATH",
            description = "A scenario file, or a folder of them. Each scenario is a topic. It may be repeated.")
    private List<File> cases = new ArrayList<>();

    @Mixin
    private final LoadOption loading = new LoadOption();

    @Option(
            names = "--input",
            paramLabel = "KIND",
            completionCandidates = Inputs.class,
            description =
                    "What the program reads: counts, marks, rolls or json (default: counts for bowling, and json for any other game).")
    private @Nullable String input;

    @Option(
            names = "--class",
            paramLabel = "FOLDER",
            description =
                    "Grade each file or folder in it. {} in the command is its path; with no {}, the command runs inside each folder.")
    private @Nullable File classFolder;

    @Option(
            names = "--feedback",
            paramLabel = "FOLDER",
            description = "Also write a text file for each submission, with its failures.")
    private @Nullable File feedback;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write one self-contained page.")
    private @Nullable String html;

    @Option(names = "--bom", description = "Start CSV with a byte order mark, so that Excel reads accents.")
    private boolean bom;

    /** Whether any of these options was given. */
    boolean isWanted() {
        return !cases.isEmpty()
                || !loading.files().isEmpty()
                || input != null
                || classFolder != null
                || feedback != null
                || html != null
                || bom;
    }

    /** Everything that can be refused is refused before any program runs. */
    int run(Streams streams, GradedCommand command, ScorerContract contract, String format, @Nullable String junit)
            throws IOException {
        if (bom && !format.equals("csv")) {
            throw new UserError("--bom is for CSV; add --format csv");
        }
        Selection selection = new Selection(
                cases.stream().map(File::getPath).toList(), List.of(), "", List.of(), Optional.empty(), loading);
        Grader grader = cases.isEmpty()
                ? scorerGrader(contract)
                : casesGrader(selection.load(streams.in())).withTimeout(contract.timeout());
        Optional<ClassFolder> handedIn =
                Optional.ofNullable(classFolder).map(folder -> ClassFolder.read(Arguments.path(folder.getPath())));
        List<Submission> submissions = handedIn.map(folder -> folder.submissions(command.words()))
                .orElseGet(() -> List.of(Submission.of(command.words())));
        List<Path> inputs = Stream.concat(selection.files().stream(), command.files().stream())
                .toList();
        ReportFiles reports = ReportFiles.checked(html, junit, () -> inputs);
        handedIn.ifPresent(folder -> {
            reports.html().ifPresent(file -> folder.requireOutside("--html", file.destination()));
            reports.junit().ifPresent(file -> folder.requireOutside("--junit", file.destination()));
        });
        Optional<FeedbackFolder> notes = feedbackFolder(submissions, inputs, handedIn, reports);

        grader.notices()
                .forEach(notice -> notice.lines().map(UserText::printable).forEach(streams::tell));
        Gradebook book =
                Gradebook.of(grader, submissions, handedIn.isPresent() ? new ProgressBar(streams) : (done, all) -> {});
        if (!book.anyStarted()) {
            UserError advice = new GradedCommand(submissions.get(0).command()).cannotStart();
            if (handedIn.isEmpty()) {
                throw advice;
            }
            // The advice looks for the program from here, which says nothing of one in each submission's folder.
            if (!command.words().get(0).startsWith("./")) {
                advice.tell(streams);
            }
        }

        MarksReport report = new MarksReport(book, handedIn.isPresent());
        print(report, format, streams);
        reports.html().ifPresent(file -> file.write(report::writeHtml));
        reports.junit().ifPresent(file -> file.write(report::writeJunit));
        notes.ifPresent(folder -> folder.write(book));
        return book.allRight() ? 0 : 1;
    }

    private Grader scorerGrader(ScorerContract contract) {
        if (!loading.files().isEmpty()) {
            throw new UserError("--load is for the game that your cases play; add --cases");
        }
        GraderInput kind = input().orElse(GraderInput.COUNTS);
        if (kind.equals(GraderInput.JSON)) {
            throw new UserError("--input json sends scenarios; add --cases");
        }
        return Arguments.orRefuse(() -> Grader.ofScorer(contract, kind));
    }

    private Grader casesGrader(List<Scenario> scenarios) {
        Optional<GraderInput> kind = input();
        List<GradingCase> usable = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            try {
                usable.add(GradingCase.of(scenario));
            } catch (IllegalArgumentException refused) {
                problems.addAll(String.valueOf(refused.getMessage()).lines().toList());
            }
        }
        if (!problems.isEmpty()) {
            throw new UserError("nothing was graded, because every case must pass `scenario run` first", problems);
        }
        return Arguments.orRefuse(() -> kind.isPresent() ? Grader.ofCases(usable, kind.get()) : Grader.ofCases(usable));
    }

    private Optional<GraderInput> input() {
        return Optional.ofNullable(input)
                .map(name -> Arguments.choice("--input", name, GraderInput.all(), GraderInput::name));
    }

    private Optional<FeedbackFolder> feedbackFolder(
            List<Submission> submissions, List<Path> inputs, Optional<ClassFolder> handedIn, ReportFiles reports) {
        if (feedback == null) {
            return Optional.empty();
        }
        List<Path> taken = Stream.concat(reports.html().stream(), reports.junit().stream())
                .map(OutputFile::destination)
                .toList();
        return Optional.of(FeedbackFolder.checked(Arguments.path(feedback.getPath()), submissions, inputs, path -> {
            handedIn.ifPresent(folder -> folder.requireOutside("--feedback", path));
            if (taken.contains(path)) {
                throw new UserError("--feedback and a report would both be written to " + path);
            }
        }));
    }

    private void print(MarksReport report, String format, Streams streams) throws IOException {
        if (bom) {
            streams.out().print('\uFEFF');
        }
        switch (format) {
            case "csv" -> report.writeCsv(streams.out());
            case "json" -> streams.out().print(report.json());
            default -> streams.out().print(report.text(streams.outStyle().enabled(), TerminalWidth.of(streams)));
        }
        streams.out().flush();
    }
}
