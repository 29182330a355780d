package dev.houserules.scenarios.internal.games.middleearth.report;

import com.google.common.collect.Lists;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Blow;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelLog;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.List;

/** A duel: blow by blow if it is plain, and otherwise round by round, as a battle is told. */
final class DuelReport {
    private DuelReport() {}

    static void describe(String title, DuelLog log, Page page) {
        if (log.events().isPresent()) {
            BattleReport.describe(
                    title + opening(log), log.events().get(), page.room(10), page.room(5), ending(log.result()), page);
            return;
        }
        int room = page.room(4);
        page.add(new Block.Log(title + opening(log), () -> blows(log, room), ending(log.result())));
        if (!log.result().isStalemate()) {
            page.add(new Block.Illustration(() -> health(log)));
        }
    }

    static String ending(DuelResult result) {
        return result.winner()
                .map(winner -> winner + " defeats " + result.loser().orElseThrow() + " in "
                        + Phrases.count(result.blows(), "blow") + ", with " + winner.health() + " health left.")
                .orElse(
                        result.blows() == 0
                                ? "Neither can hurt the other: a stalemate."
                                : "Both still stand after 1,000 rounds: a stalemate. " + result.first() + " has "
                                        + result.first().health() + " health left, and " + result.second() + " has "
                                        + result.second().health() + ".");
    }

    private static String opening(DuelLog log) {
        Duel duel = log.duel();
        return duel.first() + " (" + duel.first().health() + ") v " + duel.second() + " ("
                + duel.second().health() + ")" + (log.recovered() ? ", restored to full health" : "") + initiative(log);
    }

    /** Says who opened, if either has an initiative to roll. */
    private static String initiative(DuelLog log) {
        Dice none = Dice.fixed(0);
        if (log.result().blows() == 0
                || (log.duel().first().initiative().equals(none)
                        && log.duel().second().initiative().equals(none))) {
            return "";
        }
        return "; " + log.blows(1).get(0).striker() + " wins the initiative";
    }

    private static String outcome(Blow blow) {
        if (!blow.isHit()) {
            return " misses";
        }
        return (blow.isCritical() ? " lands a critical hit for " : " hits for ") + blow.damage();
    }

    /** The first blows and the last, with one line for a long run between them. */
    private static List<Block.LogLine> blows(DuelLog log, int first) {
        List<Block.LogLine> lines = new ArrayList<>();
        int last = 0;
        for (Blow blow : log.blows(log.result().blows() <= first + 6 ? Integer.MAX_VALUE : first)) {
            if (blow.number() > last + 1) {
                lines.add(new Block.LogLine("⋮", Phrases.count(blow.number() - last - 1L, "more blow"), ""));
            }
            String left = !blow.isHit()
                    ? ""
                    : blow.target().isAlive()
                            ? blow.target() + " has " + blow.target().health()
                            : blow.target() + " falls";
            lines.add(new Block.LogLine(Integer.toString(blow.number()), blow.striker() + outcome(blow), left));
            last = blow.number();
        }
        return lines;
    }

    private static Block.Chart health(DuelLog log) {
        return new Block.Chart(
                "blow",
                "health",
                List.of(
                        new Block.Curve(
                                log.duel().first().name(),
                                Lists.transform(log.curve(), point -> new Block.Point(point.blow(), point.first()))),
                        new Block.Curve(
                                log.duel().second().name(),
                                Lists.transform(log.curve(), point -> new Block.Point(point.blow(), point.second())))));
    }
}
