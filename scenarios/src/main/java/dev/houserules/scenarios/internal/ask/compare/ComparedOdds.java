package dev.houserules.scenarios.internal.ask.compare;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.ask.figures.Figure;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.Answer;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A scenario's odds beside those of another, which is its baseline. The facts and the verdict stay the scenario's own. */
public final class ComparedOdds implements Playthrough, Answer {
    private static final int ROWS_ON_A_TERMINAL = 16;
    private static final int ALL_ROWS_ON_A_TERMINAL = 24;
    private static final int DECIMALS = 12;

    private final Playthrough own;
    private final Set<List<Object>> expected;
    private final PlayedScenario baseline;
    private final List<Difference> differences;

    private ComparedOdds(PlayedScenario played, PlayedScenario baseline) {
        own = played.result().orElseThrow();
        expected = played.checks().stream().map(Comparison::path).collect(ImmutableSet.toImmutableSet());
        this.baseline = baseline;
        differences = Difference.between(baseline.result().orElseThrow().facts(), own.facts(), expected);
    }

    /** What the baseline expects is not checked. If it has no odds, the whole is invalid for the same reasons. */
    public static PlayedScenario of(PlayedScenario played, PlayedScenario baseline) {
        if (played.result().isEmpty()) {
            return played;
        }
        if (baseline.result().isEmpty()) {
            return new PlayedScenario(
                    played.scenario(), played.seed(), Optional.empty(), baseline.verdict(), Optional.empty());
        }
        ComparedOdds compared = new ComparedOdds(played, baseline);
        return new PlayedScenario(
                played.scenario(), played.seed(), Optional.of(compared), played.verdict(), Optional.of(compared));
    }

    public PlayedScenario baseline() {
        return baseline;
    }

    @Override
    public Fact<?> facts() {
        return own.facts();
    }

    @Override
    public List<Fault> warnings() {
        return own.warnings();
    }

    @Override
    public String summary() {
        List<Difference> comparable =
                differences.stream().filter(Difference::isComparable).toList();
        if (comparable.isEmpty()) {
            return "The two have no figure in common.";
        }
        Optional<Difference> first =
                comparable.stream().filter(Difference::isClear).findFirst();
        if (first.isEmpty()) {
            return "No figure that both have differs" + (isSampled() ? " by more than sampling can explain." : ".");
        }
        Difference largest = comparable.stream()
                .filter(each -> each.isClear()
                        && each.name().keys().equals(first.get().name().keys()))
                .max(Comparator.comparingDouble(each -> Math.abs(each.change())))
                .orElseThrow();
        return "The largest change in " + Words.quote(largest.name().measure()) + " is "
                + (largest.name().owner().isEmpty()
                        ? ""
                        : "for " + largest.name().owner() + ": ") + "from "
                + largest.before().orElseThrow().shown() + " to "
                + largest.after().orElseThrow().shown() + ".";
    }

    @Override
    public Map<String, Object> json() {
        return Map.of(
                "against",
                ImmutableMap.of(
                        "file",
                        baseline.scenario().file(),
                        "name",
                        baseline.scenario().name(),
                        "seed",
                        baseline.seed(),
                        "facts",
                        baseline.facts(),
                        "differences",
                        Lists.transform(differences, ComparedOdds::json)));
    }

    private static Map<String, Object> json(Difference difference) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("path", difference.name().path());
        difference.before().ifPresent(figure -> json.put("from", figure.plain()));
        difference.after().ifPresent(figure -> json.put("to", figure.plain()));
        if (difference.isComparable()) {
            json.put("difference", rounded(difference.change()));
            difference
                    .interval()
                    .filter(bounds -> Double.isFinite(bounds.high()))
                    .ifPresent(bounds -> json.put("interval", List.of(rounded(bounds.low()), rounded(bounds.high()))));
            json.put("clear", difference.isClear());
        }
        return json;
    }

    private static BigDecimal rounded(double value) {
        return FactTypes.rounded(value, DECIMALS);
    }

    @Override
    public void describe(Page page) {
        page.paragraph("The baseline is " + baseline.scenario().file()
                + ". A change is this scenario's figure minus the baseline's"
                + (isSampled() ? ", and ± is the reach of a 95% interval." : "."));
        List<List<Difference>> measures = measures();
        page.some(measures, fitting(measures), "table", some -> some.forEach(measure -> describe(measure, page)));
        List<Difference> general =
                differences.stream().filter(Difference::describesMethod).toList();
        page.add(Table.of(
                general,
                each -> List.of(each.name(), shown(each.before(), Figure::shown), shown(each.after(), Figure::shown)),
                "",
                "Baseline",
                "This"));
        page.add(new Block.DataRows(CsvTable.ODDS, this::csvRows));
    }

    /** How many of the first tables suit a terminal. */
    private static int fitting(List<List<Difference>> measures) {
        int count = 0;
        int rows = 0;
        for (List<Difference> measure : measures) {
            rows += measure.size();
            count += rows <= ALL_ROWS_ON_A_TERMINAL ? 1 : 0;
        }
        return Math.max(1, count);
    }

    /** Those that an expectation names come first. Chances that only repeat others are left out, as surviving repeats the title. */
    private List<List<Difference>> measures() {
        Set<List<?>> seen = new HashSet<>();
        return differences.stream()
                .filter(each -> !each.describesMethod())
                .collect(Collectors.groupingBy(ComparedOdds::tableOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(measure -> measure.stream()
                        .noneMatch(each -> expected.contains(each.name().path()))))
                .filter(measure -> !isOfChances(measure)
                        || seen.add(measure.stream().map(ComparedOdds::cells).toList()))
                .toList();
    }

    /** Each measure has a table with a row for each owner. Figures of nobody's share one table. */
    private static List<String> tableOf(Difference each) {
        return each.name().owner().isEmpty() ? List.of() : each.name().keys();
    }

    private static void describe(List<Difference> measure, Page page) {
        page.heading(
                tableOf(measure.get(0)).isEmpty()
                        ? "Odds"
                        : measure.get(0).name().measure());
        page.some(
                measure,
                ROWS_ON_A_TERMINAL,
                "row",
                some -> page.add(Table.of(
                        some,
                        ComparedOdds::cells,
                        "",
                        "Baseline",
                        "This",
                        isOfChances(measure) ? "Change in points" : "Change",
                        "")));
    }

    private static boolean isOfChances(List<Difference> measure) {
        return measure.stream()
                .allMatch(each -> each.after().or(each::before).orElseThrow().isChance());
    }

    private static List<String> cells(Difference each) {
        String remark = each.before().isEmpty()
                ? "only in this"
                : each.after().isEmpty()
                        ? "only in the baseline"
                        : each.isClear()
                                ? (each.change() > 0 ? "▲ higher" : "▼ lower")
                                : !each.isComparable() ? "" : each.interval().isPresent() ? "within noise" : "the same";
        return List.of(
                each.name().owner().isEmpty()
                        ? each.name().measure()
                        : each.name().owner(),
                shown(each.before(), Figure::shownWithMargin),
                shown(each.after(), Figure::shownWithMargin),
                each.isComparable() ? each.shown() : "–",
                remark);
    }

    private static String shown(Optional<Figure> figure, Function<Figure, String> showing) {
        return figure.map(showing).orElse("–");
    }

    private boolean isSampled() {
        return differences.stream()
                .anyMatch(each -> each.isComparable() && each.interval().isPresent());
    }

    /** This scenario's usual rows, then the same facts under {@code against.} and {@code difference.}. */
    private List<Map<String, Object>> csvRows() {
        List<Map<String, Object>> rows = new ArrayList<>();
        differences.forEach(each -> each.after().ifPresent(figure -> rows.addAll(csvRows("", each, figure.plain()))));
        differences.forEach(each ->
                each.before().ifPresent(figure -> rows.addAll(csvRows("against.", each, figure.plain()))));
        differences.stream()
                .filter(Difference::isComparable)
                .forEach(each -> rows.addAll(csvRows("difference.", each, rounded(each.change()))));
        return rows;
    }

    private static List<Map<String, Object>> csvRows(String prefix, Difference difference, Object value) {
        List<Object> path = difference.name().path();
        Object nested = value;
        for (Object key : Lists.reverse(path.subList(2, path.size()))) {
            nested = Map.of(key, nested);
        }
        return CsvTable.oddsRows(Collections.<String, @Nullable Object>singletonMap(prefix + path.get(1), nested));
    }
}
