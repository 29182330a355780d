package dev.houserules.cli;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ReportKind;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.ScenarioReport;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where {@code --html} and {@code --junit} write. Both are checked before anything is played. */
record ReportFiles(Optional<OutputFile> html, Optional<OutputFile> junit) {
    static ReportFiles checked(@Nullable String html, @Nullable String junit, Selection selection) {
        Optional<OutputFile> htmlFile = fileNamed(ReportKind.HTML, html, selection);
        Optional<OutputFile> junitFile = fileNamed(ReportKind.JUNIT, junit, selection);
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
    private static Optional<OutputFile> fileNamed(ReportKind kind, @Nullable String name, Selection selection) {
        if (name == null) {
            return Optional.empty();
        }
        OutputFile file = OutputFile.forReport(kind, Arguments.path(name), selection.files());
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(ya?ml|csv)")) {
            throw new UserError("cannot write a report to " + name + ": it is named like an input");
        }
        return Optional.of(file);
    }
}
