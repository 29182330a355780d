package dev.houserules.cli.report;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.middleearth.Blow;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.scenarios.internal.middleearth.DuelLog;
import dev.houserules.scenarios.internal.read.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Wording that the text and HTML reports share. */
public final class Phrases {
    private Phrases() {}

    public static String count(long count, String noun) {
        return Words.grouped(count) + " " + noun + (count == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
    }

    static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    public static String outcome(BowlingGame game) {
        if (!game.isComplete()) {
            return game.runningScore() + " so far, " + game.maxPossible() + " still possible";
        }
        int score = game.finalScore().orElseThrow();
        return score == game.runningScore()
                ? Integer.toString(score)
                : score + " (" + game.runningScore() + " less " + count(game.fouls(), "foul") + ")";
    }

    public static String opening(DuelLog log) {
        Duel duel = log.duel();
        return duel.first() + " (" + duel.first().health() + ") v " + duel.second() + " ("
                + duel.second().health() + ")" + (log.recovered() ? ", restored to full health" : "");
    }

    public static String ending(DuelResult result) {
        return result.winner()
                .map(winner -> winner + " defeats " + result.loser().orElseThrow() + " in "
                        + count(result.blows(), "blow") + ", with " + winner.health() + " health left.")
                .orElse("Neither can hurt the other: a stalemate.");
    }

    /** A duel's blows as rows: the number, what happened and the health left. A long run of them is folded to one. */
    public static List<List<String>> blows(DuelLog log, int first) {
        List<List<String>> rows = new ArrayList<>();
        int last = 0;
        for (Blow blow : log.blows(log.result().blows() <= first + 6 ? Integer.MAX_VALUE : first)) {
            if (blow.number() > last + 1) {
                rows.add(List.of("⋮", count(blow.number() - last - 1L, "more blow"), ""));
            }
            String left = !blow.isHit()
                    ? ""
                    : blow.target().isAlive()
                            ? blow.target() + " has " + blow.target().health()
                            : blow.target() + " falls";
            rows.add(List.of(
                    Integer.toString(blow.number()),
                    blow.striker() + (blow.isHit() ? " hits for " + blow.damage() : " misses"),
                    left));
            last = blow.number();
        }
        return rows;
    }
}
