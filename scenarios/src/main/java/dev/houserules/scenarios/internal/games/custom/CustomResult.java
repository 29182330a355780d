package dev.houserules.scenarios.internal.games.custom;

import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.play.Histogram;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One play of a custom game, its odds, or both. With nothing else to go on, the report lists the facts by their paths.
 *
 * @param how a sentence on how the odds were worked out, if there are any
 */
record CustomResult(Fact<?> facts, String how, List<Fault> warnings) implements Playthrough {
    private static final int ROWS_ON_A_TERMINAL = 30;
    private static final int HISTOGRAMS_ON_A_TERMINAL = 6;

    @Override
    public void describe(Page page) {
        Map<String, Fact<?>> values = new LinkedHashMap<>();
        collect("", facts, fact -> keysOf(fact).isEmpty(), values);
        values.remove("");
        if (!values.isEmpty()) {
            page.some(
                    List.copyOf(values.entrySet()),
                    ROWS_ON_A_TERMINAL,
                    "fact",
                    shown -> page.add(
                            Table.of(shown, row -> List.of(row.getKey(), shown(row.getValue())), "Fact", "Value")));
        }
        Fact<?> odds = facts.part(Facts.ODDS).orElse(null);
        if (odds != null) {
            describeOdds(odds, page);
        }
        page.add(new Block.DataRows(CsvTable.ODDS, () -> CsvTable.oddsRows(csvFacts(odds == null ? facts : odds))));
    }

    private void describeOdds(Fact<?> odds, Page page) {
        page.heading("Odds");
        page.paragraph(how);

        Map<String, Fact<?>> found = new LinkedHashMap<>();
        collect(
                "",
                odds,
                fact -> fact.type() instanceof FactType.Probability || fact.value() instanceof Distribution,
                found);
        Map<String, Fact<?>> chances = Maps.filterValues(found, fact -> fact.type() instanceof FactType.Probability);
        if (!chances.isEmpty()) {
            page.some(
                    List.copyOf(chances.entrySet()),
                    ROWS_ON_A_TERMINAL,
                    "chance",
                    shown -> page.add(new Block.Bars(shown.stream()
                            .map(row -> ShownFigures.bar(row.getKey(), number(row.getValue())))
                            .toList())));
        }
        Map<String, Fact<?>> numbers = Maps.filterValues(found, fact -> fact.value() instanceof Distribution);
        if (!numbers.isEmpty()) {
            page.some(
                    List.copyOf(numbers.entrySet()),
                    ROWS_ON_A_TERMINAL,
                    "number",
                    shown -> page.add(Table.of(
                            shown,
                            row -> cells(row.getKey(), distribution(row.getValue())),
                            "Number",
                            "Mean",
                            "p10",
                            "Median",
                            "p90")));
        }
        page.some(
                numbers.entrySet().stream()
                        .filter(row -> row.getValue().part("exactly").isPresent())
                        .toList(),
                HISTOGRAMS_ON_A_TERMINAL,
                "distribution",
                shown -> shown.forEach(
                        row -> Histogram.draw("Distribution of " + row.getKey(), distribution(row.getValue()), page)));
    }

    private static Distribution distribution(Fact<?> fact) {
        return (Distribution) Objects.requireNonNull(fact.value());
    }

    private static List<String> cells(String path, Distribution figures) {
        Number mean = figures.mean();
        // Two decimals, or for a small number as many as show three digits.
        int places = Math.max(
                2,
                BigDecimal.valueOf(mean.doubleValue()).round(new MathContext(3)).scale());
        return Stream.concat(
                        Stream.of(path, ShownFigures.number(mean, places)),
                        Stream.of(figures.p10(), figures.median(), figures.p90())
                                .map(Estimate::plain)
                                .map(value -> value instanceof BigDecimal decimal
                                        ? Phrases.decimal(decimal.doubleValue(), places)
                                        : String.valueOf(value)))
                .toList();
    }

    private static Number number(Fact<?> fact) {
        return (Number) Objects.requireNonNull(fact.value());
    }

    private static String shown(Fact<?> fact) {
        Object plain = fact.plain();
        if (plain instanceof List<?> list && !list.isEmpty()) {
            return list.stream().map(String::valueOf).collect(Collectors.joining(", "));
        }
        return plain == null || plain instanceof List || plain instanceof Map ? ShownFigures.NONE : plain.toString();
    }

    /** Finds the outermost facts that are wanted, by their paths as {@code --find} spells them. */
    private static void collect(String path, Fact<?> fact, Predicate<Fact<?>> wanted, Map<String, Fact<?>> found) {
        if (wanted.test(fact)) {
            found.put(path, fact);
            return;
        }
        for (Object key : keysOf(fact)) {
            String step = key instanceof Integer index ? String.valueOf(index + 1) : key.toString();
            collect(path.isEmpty() ? step : path + "." + step, fact.part(key).orElseThrow(), wanted, found);
        }
    }

    /** A list of plain values is shown whole, so it has none. */
    private static Collection<?> keysOf(Fact<?> fact) {
        if (fact.value() instanceof List<?> list && fact.type() instanceof FactType.ListOf<?> type) {
            boolean nests = type.item() instanceof Facts
                    || type.item() instanceof FactType.MapOf
                    || type.item() instanceof FactType.ListOf;
            return IntStream.range(0, nests ? list.size() : 0).boxed().toList();
        }
        return fact.value() != null && fact.type() instanceof Facts<?> record
                ? record.expectableNames()
                : fact.mainKeys();
    }

    @SuppressWarnings("unchecked") // The facts of a record are a map.
    private static Map<String, @Nullable Object> csvFacts(Fact<?> record) {
        return (Map<String, @Nullable Object>) Objects.requireNonNull(record.plain());
    }
}
