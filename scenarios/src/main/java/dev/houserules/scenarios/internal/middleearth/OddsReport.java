package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.scenarios.internal.play.Chances;
import dev.houserules.scenarios.internal.play.Estimate;
import dev.houserules.scenarios.internal.play.Sampler;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Phrases;
import dev.houserules.scenarios.internal.report.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Each character's chances, the head-to-head table, and the items ranked. */
final class OddsReport {
    private static final int WIDEST_TABLE = 12;

    private OddsReport() {}

    static void describe(OddsResult odds, Page page) {
        page.heading("Odds");
        page.paragraph(odds.sampling().map(OddsReport::sampled).orElse("Exact, over all seeds."));
        if (!odds.champion().isEmpty()) {
            bars("Chance of the title", odds.champion(), page);
        }
        boolean sameAsTitle = odds.survives().entrySet().stream()
                .allMatch(entry -> Math.abs(entry.getValue().doubleValue()
                                - Objects.<Number>requireNonNullElse(
                                                odds.champion().get(entry.getKey()), -1)
                                        .doubleValue())
                        < 1e-12);
        if (!sameAsTitle && odds.survives().values().stream().anyMatch(chance -> chance.doubleValue() < 1)) {
            bars("Chance of surviving", odds.survives(), page);
        }
        if (odds.matchups().size() > 1) {
            matchups(odds.matchups(), page);
        }
        if (!odds.worth().items().isEmpty()) {
            bars("Items, by their holder's chance of the title", odds.worth().items(), page);
        }
    }

    private static String sampled(OddsResult.Sampling sampling) {
        return "Sampled" + sampling.why().map(why -> ", because " + why).orElse("") + ": "
                + Phrases.count(sampling.trials(), "trial") + ". Each figure has its 95% interval beside it.";
    }

    private static void bars(String heading, Map<String, ? extends Number> chances, Page page) {
        page.heading(heading);
        page.some(
                chances.entrySet().stream()
                        .sorted(Comparator.comparingDouble(
                                entry -> -entry.getValue().doubleValue()))
                        .toList(),
                24,
                "row",
                shown -> page.add(new Block.Bars(shown.stream()
                        .map(entry -> bar(entry.getKey(), entry.getValue()))
                        .toList())));
    }

    private static Block.Bar bar(String label, Number chance) {
        return new Block.Bar(
                label, chance.doubleValue(), Chances.percent(chance.doubleValue(), 1), interval(chance, 100));
    }

    /** Blank for a figure that is exact. */
    private static String interval(Number figure, int scale) {
        if (!(figure instanceof Estimate estimate)) {
            return "";
        }
        Sampler.Bounds bounds = estimate.bounds();
        return Phrases.decimal(scale * bounds.low(), 1) + " to " + Phrases.decimal(scale * bounds.high(), 1);
    }

    private static void matchups(Map<String, ? extends Map<String, ? extends Number>> table, Page page) {
        page.heading("Head to head: the row beats the column");
        List<String> names = List.copyOf(table.keySet());
        page.some(
                names,
                WIDEST_TABLE,
                "character",
                shown -> page.add(Table.of(
                        shown,
                        name -> Stream.concat(
                                        Stream.of(name),
                                        shown.stream()
                                                .map(other -> Optional.ofNullable(table.get(name))
                                                        .map(row -> row.get(other))
                                                        .map(chance -> Chances.percent(chance.doubleValue(), 1))
                                                        .orElse("–")))
                                .toList(),
                        Stream.concat(Stream.of(""), shown.stream()).toList())));
    }
}
