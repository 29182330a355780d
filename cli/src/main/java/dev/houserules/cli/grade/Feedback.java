package dev.houserules.cli.grade;

import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.TableReport;
import dev.houserules.scenarios.UserText;
import dev.houserules.testkit.Grader;
import dev.houserules.testkit.GraderInput;
import dev.houserules.testkit.Mark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the author of a program is told: a line for each topic, and the smallest failure of each. */
record Feedback(Grader grader, Graded graded) {
    /** The whole of a student's file. Its first words are how a later run knows that it may replace the file. */
    String text() {
        TableReport report = TableReport.empty();
        report.addHeading("Feedback for " + UserText.printable(graded.name()));
        report.addParagraph(graded.summary() + ".");
        addTopics(report);
        if (graded.failures().stream().anyMatch(mark -> !mark.input().isEmpty())) {
            report.addParagraph(
                    "Each failure below has the smallest input that was found for it. To see it for yourself, give that line"
                            + " to your program on its standard input.");
        }
        addFailures(report);
        return report.text(false, 100);
    }

    void addTopics(TableReport report) {
        report.addTable(
                List.of("Topic", "Result"),
                graded.marks().stream()
                        .map(mark -> List.of(mark.topic(), mark.result()))
                        .toList());
    }

    /** Topics that fail in just the same way, as all do when a program cannot start, are told together. */
    void addFailures(TableReport report) {
        Map<List<String>, List<Mark>> alike = new LinkedHashMap<>();
        graded.failures()
                .forEach(mark -> alike.computeIfAbsent(details(mark), lines -> new ArrayList<>())
                        .add(mark));
        alike.forEach((lines, marks) -> report.addListing(
                "FAIL  " + String.join(", ", marks.stream().map(Mark::topic).toList()) + " ("
                        + marks.get(0).result() + ")",
                lines));
    }

    List<String> details(Mark mark) {
        List<String> lines = new ArrayList<>();
        mark.game()
                .ifPresent(game ->
                        lines.addAll(ScenarioReport.scoreSheet(game.rules().toString(), game, false)
                                .lines()
                                .toList()));
        if (!mark.input().isEmpty()) {
            lines.add("input: " + mark.input());
        }
        lines.addAll(mark.message().lines().toList());
        advice(mark).ifPresent(lines::add);
        if (!mark.standardError().isBlank()) {
            lines.add("standard error:");
            mark.standardError().lines().forEach(line -> lines.add("  " + line.replace("\t", "    ")));
        }
        return lines;
    }

    /** A program that knows the rules can still fail by how it reads, prints or takes its time. */
    private Optional<String> advice(Mark mark) {
        String answer = grader.input().equals(GraderInput.JSON) ? "one JSON object" : "one score";
        return Optional.ofNullable(
                switch (mark.result()) {
                    case "timeout" ->
                        "Look for a loop that never ends, or for reading that goes on after the input has ended.";
                    case "missing-line" ->
                        "The program must read until its input ends, and print " + answer + " for each line.";
                    case "extra-line", "bad-reply" ->
                        "Print just " + answer
                                + " on one line for each line of input. Anything else belongs on standard error.";
                    default -> null;
                });
    }
}
