package dev.houserules.cli;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ReportKind;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.ScenarioReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where {@code --html} and {@code --junit} write. Both are checked before anything is played. */
record ReportFiles(Optional<OutputFile> html, Optional<OutputFile> junit) {
    static ReportFiles checked(@Nullable String html, @Nullable String junit, Selection selection) {
        return checked(html, junit, selection::files);
    }

    static ReportFiles checked(@Nullable String html, @Nullable String junit, Supplier<List<Path>> inputs) {
        Optional<OutputFile> htmlFile = fileNamed(ReportKind.HTML, html, inputs);
        Optional<OutputFile> junitFile = fileNamed(ReportKind.JUNIT, junit, inputs);
        if (htmlFile.isPresent() && junitFile.filter(htmlFile.get()::isSameAs).isPresent()) {
            throw new UserError("--html and --junit name the same file");
        }
        return new ReportFiles(htmlFile, junitFile);
    }

    void write(ScenarioReport report) {
        html.ifPresent(file -> file.write(report::writeHtml));
        junit.ifPresent(file -> file.write(report::writeJunit));
    }

    /** Refuses a name like an input's, even a new one, because a later run would read the report as a scenario. */
    private static Optional<OutputFile> fileNamed(ReportKind kind, @Nullable String name, Supplier<List<Path>> inputs) {
        if (name == null) {
            return Optional.empty();
        }
        OutputFile file = OutputFile.forReport(kind, Arguments.path(name), inputs.get());
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(ya?ml|csv)")) {
            throw new UserError("cannot write a report to " + name + ": it is named like an input");
        }
        return Optional.of(file);
    }
}
