package dev.houserules.scenarios.internal.games.middleearth.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.houserules.middleearth.BattleEvent;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.middleearth.steps.BattleLog;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A battle, round by round. */
final class BattleReport {
    private static final int MOST_NAMED = 6;

    private BattleReport() {}

    static void describe(String number, BattleLog log, BattleResult result, Page page) {
        describe(number + opening(log), log, page.room(30), page.room(12), ending(result), page);
    }

    /** Tells about so many of a log's first and last events, and charts its sides' health. */
    static void describe(String title, BattleLog log, int first, int last, String ending, Page page) {
        page.add(new Block.Log(title, () -> lines(log.entries(first, last)), ending));
        if (log.curve().size() > 1) {
            page.add(new Block.Illustration(() -> health(log)));
        }
    }

    private static String opening(BattleLog log) {
        return "Battle: "
                + some(
                        List.copyOf(log.sides().entrySet()),
                        side -> side.getKey() + " (" + some(side.getValue(), Fighter::name, ", ") + ")",
                        " v ");
    }

    static String ending(BattleResult result) {
        String rounds = Phrases.count(result.rounds(), "round");
        String outcome = result.winner()
                .map(side -> "Victory for " + side + " after " + rounds + ".")
                .orElse(
                        result.isUndecided()
                                ? "Undecided after " + rounds + "."
                                : "Nobody is left after " + rounds + ".");
        List<Fighter> standing =
                result.fighters().stream().filter(Fighter::isAlive).toList();
        return outcome
                + (standing.isEmpty()
                        ? ""
                        : " Standing: " + some(standing, fighter -> fighter + " (" + fighter.health() + ")", ", ")
                                + ".")
                + (result.fallen().isEmpty() ? "" : " Fallen: " + some(result.fallen(), Fighter::name, ", ") + ".");
    }

    private static <T> String some(List<T> all, Function<T, String> shown, String separator) {
        int named = all.size() <= MOST_NAMED + 1 ? all.size() : MOST_NAMED;
        return all.stream().limit(named).map(shown).collect(joining(separator))
                + (named < all.size() ? " and " + Words.grouped((long) all.size() - named) + " more" : "");
    }

    private static List<Block.LogLine> lines(List<BattleLog.Entry> entries) {
        List<Block.LogLine> lines = new ArrayList<>();
        long last = 0;
        int lastRound = 1;
        for (BattleLog.Entry entry : entries) {
            BattleEvent event = entry.event();
            boolean followsGap = entry.number() > last + 1;
            if (followsGap) {
                int until = entry.opensRound() ? Math.max(lastRound, event.round() - 1) : event.round();
                lines.add(new Block.LogLine(
                        "⋮",
                        Phrases.count(entry.number() - last - 1, "more event") + ", up to round "
                                + Words.grouped(until),
                        ""));
            }
            lines.add(new Block.LogLine(
                    entry.opensRound() || followsGap ? "Round " + Words.grouped(event.round()) : "",
                    deed(event),
                    effect(event)));
            last = entry.number();
            lastRound = event.round();
        }
        return lines;
    }

    private static String deed(BattleEvent event) {
        Fighter target = event.target();
        String cause = event.cause();
        String with = cause.isEmpty() ? "" : " with " + cause;
        return switch (event.kind()) {
            case MISS -> event.actor() + " misses " + target + with;
            case HIT -> event.actor() + " hits " + target + with + " for " + event.amount();
            case CRITICAL_HIT -> event.actor() + " lands a critical hit on " + target + with + " for " + event.amount();
            case HURT -> target + " loses " + event.amount() + " (" + cause + ")";
            case HEALED ->
                event.actor().name().equals(target.name())
                        ? target + " gains " + event.amount() + " (" + cause + ")"
                        : event.actor() + " heals " + target + " for " + event.amount();
            case INFLICTED -> target + " is " + cause;
            case RECOVERED -> target + " is no longer " + cause;
            case SKIPPED -> target + " cannot act" + (cause.isEmpty() ? "" : " (" + cause + ")");
        };
    }

    private static String effect(BattleEvent event) {
        Fighter target = event.target();
        return switch (event.kind()) {
            case HIT, CRITICAL_HIT, HURT, HEALED -> target + (target.isAlive() ? " has " + target.health() : " falls");
            case MISS, INFLICTED, RECOVERED, SKIPPED -> "";
        };
    }

    private static Block.Chart health(BattleLog log) {
        List<String> sides = List.copyOf(log.sides().keySet());
        List<BattleLog.Point> curve = log.curve();
        return new Block.Chart(
                "round",
                "health",
                IntStream.range(0, sides.size())
                        .mapToObj(side -> new Block.Curve(
                                sides.get(side),
                                Lists.transform(
                                        curve,
                                        point -> new Block.Point(
                                                point.round(),
                                                point.healths().get(side).doubleValue()))))
                        .toList());
    }
}
