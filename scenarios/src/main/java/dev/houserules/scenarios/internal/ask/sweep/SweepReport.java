package dev.houserules.scenarios.internal.ask.sweep;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.houserules.scenarios.internal.ask.figures.Figure;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sweep as one table of the figures that matter, with pictures of them for the formats that can draw. */
final class SweepReport {
    private static final int FIGURES_ON_A_TERMINAL = 8;
    private static final int MISSES_NAMED = 3;
    private static final int MOST_DRAWN = 16;

    /** An end of a path that can head a column, unlike a place in a list or the rest of a name such as "Dr. No". */
    private static final String WORD = "\\p{L}[^.]*";

    private final SweepResult sweep;
    private final List<SweepRow> rows;
    private final Page page;

    SweepReport(SweepResult sweep, Page page) {
        this.sweep = sweep;
        this.rows = sweep.played();
        this.page = page;
    }

    void describe() {
        List<List<Figure.Name>> measures = byMeasure(worthShowing());
        List<Figure.Name> shown = fitting(measures);
        boolean oneMeasure =
                byMeasure(shown).size() == 1 && !shown.get(0).owner().isEmpty();
        page.heading((oneMeasure ? "How " + shown.get(0).measure() + " changes" : "What changes") + " with "
                + String.join(" and ", sweep.paths));
        byMeasure(shown.subList(0, Math.min(MOST_DRAWN, shown.size()))).forEach(new SweepPictures(sweep, page)::draw);
        Function<Figure.Name, String> called =
                name -> oneMeasure && name.keys().equals(shown.get(0).keys()) ? name.owner() : name.toString();
        List<String> headings = new ArrayList<>(shortPaths());
        shown.forEach(name -> headings.add(called.apply(name)));
        headings.add("Expect");
        page.add(Table.of(rows, row -> cells(row, shown, called), headings).keyedBy(sweep.paths.size()));
        int leftOut = measures.stream().mapToInt(List::size).sum() - shown.size();
        if (leftOut > 0) {
            page.paragraph(Phrases.leftOut(leftOut, "figure"));
        }
        if (shown.stream()
                .flatMap(this::column)
                .anyMatch(figure -> figure.interval().isPresent())) {
            page.paragraph("± is the reach of a sampled figure's 95% interval.");
        }
        long validRows = rows.stream().filter(row -> !row.entry.isInvalid()).count();
        if (validRows > 1 && !shown.isEmpty() && shown.stream().noneMatch(this::changes)) {
            page.paragraph("None of these figures changes.");
        }
    }

    /** What the expectations name, without those that hold and never change. The main facts are added if none of those changes. */
    private Set<Figure.Name> worthShowing() {
        Set<Figure.Name> expected = names(row -> row.targets.values().stream().map(SweepRow.Target::figure));
        Set<Figure.Name> missed = names(row -> misses(row).map(SweepRow.Target::figure));
        Set<Figure.Name> main = names(row -> row.mainFigures.stream());
        Set<Figure.Name> chosen =
                new LinkedHashSet<>(Sets.filter(expected, name -> missed.contains(name) || changes(name)));
        if (chosen.stream().noneMatch(this::changes)) {
            chosen.addAll(Sets.filter(main, this::changes));
        }
        return chosen.isEmpty() ? Sets.union(main, expected) : chosen;
    }

    private Set<Figure.Name> names(Function<SweepRow, Stream<Figure>> figures) {
        Map<List<Object>, Figure.Name> names = new LinkedHashMap<>();
        rows.stream()
                .flatMap(figures)
                .forEach(figure -> names.putIfAbsent(figure.name().path(), figure.name()));
        return new LinkedHashSet<>(names.values());
    }

    private boolean changes(Figure.Name name) {
        return rows.stream()
                        .filter(row ->
                                !row.entry.isInvalid() || row.figure(name).isPresent())
                        .map(row -> row.figure(name).map(Figure::plain))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    private Stream<Figure> column(Figure.Name name) {
        return rows.stream().flatMap(row -> row.figure(name).stream());
    }

    private static List<List<Figure.Name>> byMeasure(Collection<Figure.Name> names) {
        return List.copyOf(names.stream()
                .collect(Collectors.groupingBy(Figure.Name::keys, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** As many whole measures as there is room for, or else the start of the first. */
    private List<Figure.Name> fitting(List<List<Figure.Name>> measures) {
        int room = page.room(FIGURES_ON_A_TERMINAL);
        List<Figure.Name> shown = new ArrayList<>();
        for (List<Figure.Name> measure : measures) {
            if (!shown.isEmpty() && shown.size() + measure.size() > room) {
                break;
            }
            shown.addAll(measure.subList(0, Math.min(room, measure.size())));
        }
        return shown;
    }

    /** The heading has the whole paths, so a column needs only the end that tells them apart. */
    private List<String> shortPaths() {
        for (String end : List.of(WORD, "[^.]+\\." + WORD)) {
            List<String> ends = Lists.transform(sweep.paths, path -> path.replaceFirst("^.*\\.(" + end + ")$", "$1"));
            if (Set.copyOf(ends).size() == ends.size()) {
                return ends;
            }
        }
        return sweep.paths;
    }

    private static List<String> cells(SweepRow row, List<Figure.Name> shown, Function<Figure.Name, String> called) {
        List<String> cells = new ArrayList<>(Lists.transform(row.values, Variation.Value::yaml));
        shown.forEach(
                name -> cells.add(row.figure(name).map(Figure::shownWithMargin).orElse("–")));
        cells.add(verdict(row, called));
        return cells;
    }

    private static String verdict(SweepRow row, Function<Figure.Name, String> called) {
        if (row.entry.isInvalid()) {
            return "invalid: "
                    + row.entry.problems().stream()
                            .min(Comparator.comparing(fault -> fault.reason().equals(Fault.EXPECTATION)))
                            .orElseThrow()
                            .message();
        }
        if (row.entry.passed()) {
            return row.entry.checks() == 0
                    ? ""
                    : row.targets.values().stream().anyMatch(SweepRow.Target::inDoubt)
                            ? "✓ within noise of failing"
                            : "✓";
        }
        List<String> misses = misses(row)
                .map(target -> called.apply(target.figure().name()) + direction(target))
                .toList();
        if (misses.isEmpty()) {
            return "✗ " + row.entry.problems().get(0).message();
        }
        int named = misses.size() > MISSES_NAMED ? MISSES_NAMED - 1 : misses.size();
        return "✗ " + String.join(", ", misses.subList(0, named))
                + (named < misses.size() ? ", and " + (misses.size() - named) + " more" : "");
    }

    private static Stream<SweepRow.Target> misses(SweepRow row) {
        return row.targets.values().stream().filter(target -> !target.passed());
    }

    private static String direction(SweepRow.Target target) {
        if (!target.figure().isNumber()) {
            return "";
        }
        double value = target.figure().number();
        return value < target.min() ? " low" : value > target.max() ? " high" : "";
    }
}
