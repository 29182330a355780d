package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.scenarios.internal.play.Chances;
import dev.houserules.scenarios.internal.play.Sampler;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Phrases;
import dev.houserules.scenarios.internal.report.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** Each character's chances, the head-to-head table, and the items ranked. */
final class OddsReport {
    private static final int WIDEST_TABLE = 12;

    private OddsReport() {}

    static void describe(OddsResult odds, Page page) {
        page.heading("Odds");
        page.paragraph(
                odds.trials().isEmpty()
                        ? "Exact, over all seeds."
                        : "Sampled"
                                + odds.whySampled()
                                        .map(why -> ", because " + why)
                                        .orElse("") + ": "
                                + Phrases.count(odds.trials().getAsInt(), "trial") + ", within ±"
                                + Chances.percent(odds.margin().orElseThrow(), 2) + " at 95% confidence.");
        if (!odds.champion().isEmpty()) {
            bars("Chance of the title", odds.champion(), odds::bounds, page);
        }
        boolean sameAsTitle = odds.survives().entrySet().stream()
                .allMatch(entry ->
                        Math.abs(entry.getValue() - odds.champion().getOrDefault(entry.getKey(), -1.0)) < 1e-12);
        if (!sameAsTitle && odds.survives().values().stream().anyMatch(chance -> chance < 1)) {
            bars("Chance of surviving", odds.survives(), odds::bounds, page);
        }
        if (odds.matchups().size() > 1) {
            matchups(odds.matchups(), page);
        }
        if (!odds.items().isEmpty()) {
            bars("Items, by their holder's chance of the title", odds.items(), chance -> Optional.empty(), page);
        }
    }

    private static void bars(
            String heading, Map<String, Double> chances, DoubleFunction<Optional<Sampler.Bounds>> bounds, Page page) {
        page.heading(heading);
        page.some(
                chances.entrySet().stream()
                        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                        .toList(),
                24,
                "row",
                shown -> page.add(new Block.Bars(shown.stream()
                        .map(entry -> {
                            double chance = entry.getValue();
                            String note = bounds.apply(chance)
                                    .filter(interval -> chance > 0 && chance < 1)
                                    .map(interval -> Phrases.decimal(100 * interval.low(), 1) + " to "
                                            + Phrases.decimal(100 * interval.high(), 1))
                                    .orElse("");
                            return new Block.Bar(entry.getKey(), chance, Chances.percent(chance, 1), note);
                        })
                        .toList())));
    }

    private static void matchups(Map<String, Map<String, Double>> table, Page page) {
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
                                                        .map(chance -> Chances.percent(chance, 1))
                                                        .orElse("–")))
                                .toList(),
                        Stream.concat(Stream.of(""), shown.stream()).toList())));
    }
}
