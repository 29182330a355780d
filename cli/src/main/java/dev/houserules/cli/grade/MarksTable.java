package dev.houserules.cli.grade;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.TableReport;
import dev.houserules.testkit.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A class's marks, with a row for each submission. The less room there is, the more briefly it is written. */
final class MarksTable {
    private static final String TICK = "✓";
    private static final int GAP = 2;
    private static final int TOPICS_IN_A_GROUP = 5;
    private static final Map<String, String> LETTERS = Map.of(
            "wrong-score",
            "W",
            "expectation",
            "E",
            "bad-reply",
            "B",
            "crash",
            "C",
            "timeout",
            "T",
            "missing-line",
            "M",
            "extra-line",
            "X",
            "cannot-start",
            "S");

    private record Layout(List<String> headings, List<List<String>> rows) {
        int width() {
            return IntStream.range(0, headings.size())
                            .map(column -> widthOf(column) + GAP)
                            .sum()
                    - GAP;
        }

        private int widthOf(int column) {
            return rows.stream()
                    .mapToInt(row -> row.get(column).length())
                    .reduce(headings.get(column).length(), Math::max);
        }
    }

    private final Gradebook book;
    private final int width;

    private MarksTable(Gradebook book, int width) {
        this.book = book;
        this.width = width;
    }

    /** Only a format whose letters are all of one width can group several topics in a column. */
    static void add(TableReport report, Gradebook book, int width, boolean mayGroup) {
        new MarksTable(book, width).addTo(report, mayGroup);
    }

    private void addTo(TableReport report, boolean mayGroup) {
        Layout inFull = layout(book.topics(), 1, mark -> mark.passed() ? TICK : mark.result());
        if (inFull.width() <= width) {
            report.addTable(inFull.headings(), inFull.rows());
            return;
        }
        Layout brief = layout(book.topics(), 1, MarksTable::letter);
        if (brief.width() > width) {
            addTopicNumbers(report);
            brief = numbered(1);
        }
        if (brief.width() > width && mayGroup) {
            brief = numbered(TOPICS_IN_A_GROUP);
        }
        report.addTable(brief.headings(), brief.rows());
        report.addParagraph(key());
    }

    private void addTopicNumbers(TableReport report) {
        List<String> topics = book.topics();
        report.addTable(
                List.of("No.", "Topic"),
                IntStream.range(0, topics.size())
                        .mapToObj(i -> List.of(Integer.toString(i + 1), topics.get(i)))
                        .toList());
    }

    private Layout numbered(int topicsInAColumn) {
        List<Integer> numbers =
                IntStream.rangeClosed(1, book.topics().size()).boxed().toList();
        List<String> headings = Lists.partition(numbers, topicsInAColumn).stream()
                .map(group -> group.get(0) + (group.size() == 1 ? "" : "-" + group.get(group.size() - 1)))
                .toList();
        return layout(headings, topicsInAColumn, MarksTable::letter);
    }

    private Layout layout(List<String> topicHeadings, int topicsInAColumn, Function<Mark, String> cell) {
        List<String> headings = new ArrayList<>(List.of("Submission", "Passed"));
        headings.addAll(topicHeadings);
        List<List<String>> rows = new ArrayList<>();
        for (Graded graded : book.rows()) {
            List<String> row = new ArrayList<>(List.of(
                    shortened(graded.name()),
                    graded.passed() + "/" + graded.marks().size()));
            for (List<Mark> group : Lists.partition(graded.marks(), topicsInAColumn)) {
                row.add(group.stream().map(cell).collect(joining()));
            }
            rows.add(row);
        }
        return new Layout(headings, rows);
    }

    /** A name takes at most half of the width. It loses its middle, because names tend to differ at one end or the other. */
    private String shortened(String name) {
        int kept = Math.max(5, (width - 2) / 4);
        return name.codePointCount(0, name.length()) <= 2 * kept + 1
                ? name
                : name.substring(0, name.offsetByCodePoints(0, kept)) + "…"
                        + name.substring(name.offsetByCodePoints(name.length(), -kept));
    }

    private String key() {
        return TICK + " passed"
                + book.rows().stream()
                        .flatMap(graded -> graded.failures().stream())
                        .map(mark -> ", " + letter(mark) + " " + mark.result())
                        .distinct()
                        .sorted()
                        .collect(joining());
    }

    private static String letter(Mark mark) {
        return mark.passed() ? TICK : LETTERS.getOrDefault(mark.result(), "✗");
    }
}
