package dev.houserules.scenarios.internal.games.middleearth.report;

import static java.util.Objects.requireNonNull;

import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.middleearth.odds.ItemWorth;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsResult;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Each character's chances, the head-to-head table, and what the items are worth. */
public final class OddsReport {
    private static final int LONGEST_LIST = 24;
    private static final int WIDEST_TABLE = 12;

    /** An interval makes a cell twice as wide. */
    private static final int WIDEST_SAMPLED_TABLE = 8;

    private OddsReport() {}

    /** The fighters are those whose numbers the page has yet to show. */
    public static void describe(OddsResult odds, List<Fighter> fighters, Page page) {
        RosterReport roster = new RosterReport(odds.rates());
        roster.verdict(page);
        page.heading("Odds");
        page.paragraph(odds.sampling().map(OddsReport::sampled).orElse(OddsMethod.SAID_OF_EXACT));
        BattleOddsReport.describe(odds.battles(), page);
        bars("Chance of the title", odds.champion(), page);
        boolean sameAsTitle = odds.survives().entrySet().stream()
                .allMatch(entry -> Math.abs(entry.getValue().doubleValue()
                                - Objects.<Number>requireNonNullElse(
                                                odds.champion().get(entry.getKey()), -1)
                                        .doubleValue())
                        < 1e-12);
        if (!sameAsTitle && odds.survives().values().stream().anyMatch(chance -> chance.doubleValue() < 1)) {
            bars("Chance of surviving", odds.survives(), page);
        }
        int widest = odds.sampling().isEmpty() ? WIDEST_TABLE : WIDEST_SAMPLED_TABLE;
        if (odds.matchups().size() > 1) {
            roster.characters(fighters, page);
            roster.matchups(page);
            DuelLengthReport.describe(odds, page);
        } else if (!odds.hasEncounters() && odds.survives().size() > 1) {
            page.paragraph("Nobody fights here. To rank the characters by their duels, add `odds: {matchups: true}`.");
        }
        bars("Items, by their holder's chance of the title", odds.worth().items(), page);
        bars("Gems, by their holder's chance of the title", odds.worth().gems(), page);
        if (odds.worth().byCharacter().size() > 1) {
            itemsByCharacter(odds.worth(), widest, page);
        }
    }

    private static String sampled(OddsResult.Sampling sampling) {
        return OddsMethod.saidOfSampled(sampling.why(), sampling.trials(), "figure")
                + (sampling.couldBeExact() ? " `method: exact` would work here." : "")
                + (sampling.sparesMatchups() ? " The figures for head to head are exact." : "");
    }

    private static void bars(String heading, Map<String, ? extends Number> chances, Page page) {
        if (chances.isEmpty()) {
            return;
        }
        page.heading(heading);
        page.some(
                bestFirst(chances),
                LONGEST_LIST,
                "row",
                shown -> page.add(new Block.Bars(shown.stream()
                        .map(name -> ShownFigures.bar(name, requireNonNull(chances.get(name))))
                        .toList())));
    }

    static List<String> bestFirst(Map<String, ? extends Number> chances) {
        return chances.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> -entry.getValue().doubleValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static void itemsByCharacter(ItemWorth worth, int widest, Page page) {
        page.heading("Each character's chance of the title, having drawn an item");
        page.some(
                List.copyOf(worth.byCharacter().keySet()),
                widest,
                "character",
                names -> page.some(
                        bestFirst(worth.items()),
                        LONGEST_LIST,
                        "item",
                        items -> page.add(grid(items, names, (item, name) -> cell(worth.byCharacter(), name, item)))));
    }

    private static String cell(Map<String, ? extends Map<String, ? extends Number>> table, String name, String key) {
        return ShownFigures.chance(requireNonNull(table.get(name)).get(key));
    }

    private static Table grid(List<String> rows, List<String> columns, BiFunction<String, String, String> cell) {
        return Table.of(
                rows,
                row -> Stream.concat(Stream.of(row), columns.stream().map(column -> cell.apply(row, column)))
                        .toList(),
                Stream.concat(Stream.of(""), columns.stream()).toList());
    }
}
