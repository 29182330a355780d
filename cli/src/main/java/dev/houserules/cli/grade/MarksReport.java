package dev.houserules.cli.grade;

import com.google.common.collect.ImmutableMap;
import dev.houserules.cli.io.JsonText;
import dev.houserules.scenarios.JunitXml;
import dev.houserules.scenarios.TableReport;
import dev.houserules.scenarios.UserText;
import dev.houserules.testkit.Mark;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A gradebook in each format. Only text and HTML differ between a class and one program. */
public record MarksReport(Gradebook book, boolean isClass) {
    private static final int MOST_FAILED_SHOWN = 5;

    /** About how many letters fit across the page. */
    private static final int PAGE_WIDTH = 110;

    private record FailedTopic(String name, long submissions) {}

    public String text(boolean color, int width) {
        return (isClass ? ofClass(width, true) : ofOneProgram()).text(color, width);
    }

    public void writeHtml(Writer out) throws IOException {
        if (!isClass) {
            ofOneProgram().writeHtml("Marks", out);
            return;
        }
        TableReport report = ofClass(PAGE_WIDTH, false);
        for (Graded graded : book.rows()) {
            if (!graded.isRight()) {
                report.addHeading(graded.name());
                new Feedback(book.grader(), graded).addFailures(report);
            }
        }
        report.writeHtml("Marks of the class", out);
    }

    private TableReport ofOneProgram() {
        Graded graded = book.rows().get(0);
        Feedback feedback = new Feedback(book.grader(), graded);
        TableReport report = TableReport.empty();
        feedback.addTopics(report);
        feedback.addFailures(report);
        report.addParagraph(
                (graded.isRight() ? "PASS  " : "FAIL  ") + UserText.printable(graded.name()) + ": " + graded.summary());
        return report;
    }

    private TableReport ofClass(int width, boolean isText) {
        TableReport report = TableReport.empty();
        MarksTable.add(report, book, width, isText);
        int all = book.rows().size();
        report.addParagraph(String.format(
                Locale.ROOT,
                "%,d of %,d %s passed every topic.",
                book.rows().stream().filter(Graded::isRight).count(),
                all,
                all == 1 ? "submission" : "submissions"));
        if (!book.allRight()) {
            report.addHeading("Topics that most failed");
            report.addTable(
                    List.of("Topic", "Failed"),
                    mostFailed().stream()
                            .map(topic -> List.of(topic.name(), topic.submissions() + " of " + all))
                            .toList());
        }
        return report;
    }

    private List<FailedTopic> mostFailed() {
        List<String> topics = book.topics();
        return IntStream.range(0, topics.size())
                .mapToObj(i -> new FailedTopic(
                        topics.get(i),
                        book.rows().stream()
                                .filter(graded -> !graded.marks().get(i).passed())
                                .count()))
                .filter(topic -> topic.submissions() > 0)
                .sorted(Comparator.comparingLong(FailedTopic::submissions).reversed())
                .limit(MOST_FAILED_SHOWN)
                .toList();
    }

    public void writeCsv(Writer out) throws IOException {
        List<Object> headings = new ArrayList<>(List.of("submission", "passed", "of"));
        headings.addAll(book.topics());
        List<List<Object>> rows = new ArrayList<>(List.of(headings));
        for (Graded graded : book.rows()) {
            List<Object> row = new ArrayList<>(
                    List.of(graded.name(), graded.passed(), graded.marks().size()));
            graded.marks().forEach(mark -> row.add(mark.passed() ? 1 : 0));
            rows.add(row);
        }
        TableReport.writeCsv(rows, out);
    }

    public String json() {
        Map<String, Object> report = ImmutableMap.of(
                "version",
                1,
                "status",
                book.allRight() ? "passed" : "failed",
                "input",
                book.grader().input().name(),
                "submissions",
                book.rows().stream().map(MarksReport::facts).toList());
        return JsonText.of(report);
    }

    private static Map<String, Object> facts(Graded graded) {
        Map<String, String> topics = new LinkedHashMap<>();
        graded.marks().forEach(mark -> topics.put(mark.topic(), mark.result()));
        return ImmutableMap.of("name", graded.name(), "passed", graded.passed(), "of", topics.size(), "topics", topics);
    }

    /** A suite for each submission, and a test for each topic. */
    public void writeJunit(Writer out) throws IOException {
        JunitXml xml = JunitXml.named("grade");
        for (Graded graded : book.rows()) {
            Feedback feedback = new Feedback(book.grader(), graded);
            for (Mark mark : graded.marks()) {
                if (mark.passed()) {
                    xml.addPassed(graded.name(), mark.topic());
                } else {
                    String headline = mark.message().lines().findFirst().orElse(mark.result());
                    xml.addFailed(
                            graded.name(),
                            mark.topic(),
                            mark.result(),
                            headline,
                            String.join("\n", feedback.details(mark)));
                }
            }
        }
        xml.write(out);
    }
}
