package dev.houserules.cli;

import static java.util.stream.Collectors.joining;

import dev.houserules.cli.io.JsonText;
import dev.houserules.scenarios.JunitXml;
import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.UserText;
import dev.houserules.testkit.ScorerContract;
import dev.houserules.testkit.ScorerFailure;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The verdict of {@code grade}, as text, JSON or JUnit XML. */
record GradeReport(List<String> command, ScorerContract contract, Optional<ScorerFailure> failure) {
    String text(boolean color) {
        if (failure.isEmpty()) {
            return String.format(
                    Locale.ROOT,
                    "PASS  %s scored %,d %s of %s correctly%n",
                    program(),
                    contract.games(),
                    contract.games() == 1 ? "game" : "games",
                    contract.rules());
        }
        ScorerFailure found = failure.get();
        String errors = found.standardError()
                .lines()
                .map(line -> "    " + UserText.printable(line.replace("\t", "    ")) + "\n")
                .collect(joining());
        return "FAIL  " + program() + " (" + Arguments.spelling(found.reason()) + ")\n\n"
                + ScenarioReport.scoreSheet(contract.rules().toString(), found.game(), color)
                + "\n  input: " + input(found)
                + "\n  " + UserText.printable(found.message()) + "\n"
                + advice(found.reason())
                + (errors.isEmpty() ? "" : "  standard error:\n" + errors);
    }

    /** A program that scores rightly can still fail by how it reads, prints or takes its time. */
    private String advice(ScorerFailure.Reason reason) {
        return switch (reason) {
            case TIMEOUT ->
                "  The limit of " + contract.timeout().toSeconds() + " s is for a whole batch of games."
                        + " For a slow program, raise --timeout.\n";
            case MISSING_LINE -> "  The program must read until its input ends, and print a line for every game.\n";
            case EXTRA_LINE -> "  Only scores belong on standard output. Print anything else to standard error.\n";
            default -> "";
        };
    }

    String json() {
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("version", 1);
        report.put("status", failure.isEmpty() ? "passed" : "failed");
        report.put("command", command);
        report.put("rules", contract.rules().name());
        report.put("games", contract.games());
        report.put("seed", contract.seed());
        report.put("failure", failure.map(GradeReport::facts).orElse(null));
        return JsonText.of(report);
    }

    private static Map<String, @Nullable Object> facts(ScorerFailure found) {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        facts.put("reason", Arguments.spelling(found.reason()));
        facts.put("message", found.message());
        facts.put("rolls", found.counts());
        facts.put("marks", found.game().marks());
        facts.put("expected", found.expected());
        facts.put("actual", found.actual().isPresent() ? found.actual().getAsInt() : null);
        facts.put("stderr", found.standardError());
        return facts;
    }

    void writeJunit(Writer out) throws IOException {
        JunitXml xml = JunitXml.named("grade");
        String test = program() + " scores " + contract.rules();
        failure.ifPresentOrElse(
                found -> xml.addFailed("grade", test, Arguments.spelling(found.reason()), found.message(), text(false)),
                () -> xml.addPassed("grade", test));
        xml.write(out);
    }

    private String program() {
        return UserText.printable(String.join(" ", command));
    }

    private static String input(ScorerFailure found) {
        return IntStream.of(found.counts()).mapToObj(Integer::toString).collect(joining(" "));
    }
}
