package dev.houserules.scenarios.internal.games.middleearth.report;

import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.games.middleearth.odds.BattleFigures;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.play.Histogram;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Who wins each battle, how long it lasts, and what it costs. */
final class BattleOddsReport {
    private static final int MOST_BATTLES = 6;
    private static final int MOST_SIDES = 8;
    private static final int MOST_CHARACTERS = 12;
    private static final int MOST_DRAWN = 2;

    private BattleOddsReport() {}

    static void describe(List<BattleFigures> battles, Page page) {
        page.some(battles, MOST_BATTLES, "battle", shown -> shown.forEach(battle -> describe(battle, page)));
    }

    private static void describe(BattleFigures battle, Page page) {
        page.heading("Battle " + battle.number());
        if (battle.rounds().isEmpty()) {
            page.paragraph("The rules refuse it every time, so it is never fought.");
            return;
        }
        page.some(List.copyOf(battle.wins().entrySet()), MOST_SIDES, "side", sides -> page.add(endings(sides, battle)));
        if (!BattleFigures.isNegligible(battle.refused())) {
            page.paragraph("It is not fought when a side has nobody left alive. The numbers below are for when it is.");
        }
        Map<String, Distribution> numbers = new LinkedHashMap<>();
        numbers.put("Rounds", battle.rounds().get());
        battle.fallen().forEach((side, fallen) -> numbers.put("Fallen of " + side, fallen));
        battle.health().forEach((name, health) -> numbers.put("Health of " + name, health));
        List<Map.Entry<String, Distribution>> rows = List.copyOf(numbers.entrySet());
        page.some(rows, MOST_CHARACTERS + 3, "row", shown -> page.add(summary(shown)));
        page.some(
                rows.stream().filter(row -> varies(row.getValue())).toList(),
                MOST_DRAWN,
                "distribution",
                shown -> shown.forEach(
                        row -> Histogram.draw(row.getKey() + " in battle " + battle.number(), row.getValue(), page)));
    }

    private static Block.Bars endings(List<Map.Entry<String, Number>> sides, BattleFigures battle) {
        List<Block.Bar> bars = new ArrayList<>();
        sides.forEach(side -> bars.add(ShownFigures.bar("Won by " + side.getKey(), side.getValue())));
        addIfPossible("Undecided", battle.undecided(), bars);
        addIfPossible("All fall", battle.allFall(), bars);
        addIfPossible("Not fought", battle.refused(), bars);
        return new Block.Bars(bars);
    }

    private static void addIfPossible(String label, Number chance, List<Block.Bar> bars) {
        if (!BattleFigures.isNegligible(chance)) {
            bars.add(ShownFigures.bar(label, chance));
        }
    }

    private static Table summary(List<Map.Entry<String, Distribution>> numbers) {
        return Table.of(
                numbers,
                row -> List.of(
                        row.getKey(),
                        ShownFigures.number(row.getValue().mean(), 2),
                        ShownFigures.number(row.getValue().p10(), 0),
                        ShownFigures.number(row.getValue().median(), 0),
                        ShownFigures.number(row.getValue().p90(), 0)),
                "At the end",
                "Mean",
                "p10",
                "Median",
                "p90");
    }

    private static boolean varies(Distribution number) {
        return number.spread().map(spread -> spread.values().length > 1).orElse(true);
    }
}
