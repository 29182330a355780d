package dev.houserules.scenarios.internal.games.bowling.result;

import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** The footnotes of a standings sheet: each forfeit, postponement and adjustment, week by week. */
final class SeasonNotes {
    private static final List<String> QUARTERS = List.of("", "¼", "½", "¾");

    private record Note(int week, String text) {}

    private record Night(int week, String team) {}

    private SeasonNotes() {}

    static List<String> of(Season season) {
        List<Note> notes = new ArrayList<>();
        Map<Night, SortedSet<Integer>> forfeits = new LinkedHashMap<>();
        for (Season.Forfeit forfeit : season.forfeits()) {
            forfeits.computeIfAbsent(new Night(forfeit.week(), forfeit.team()), night -> new TreeSet<>())
                    .add(forfeit.game());
        }
        forfeits.forEach((night, games) -> notes.add(new Note(night.week, night.team + " forfeited " + games(games))));
        season.postponements().forEach(match -> notes.add(new Note(match.week(), postponed(match))));
        season.adjustments().forEach(change -> notes.add(new Note(change.week(), adjusted(change))));
        return notes.stream()
                .sorted(Comparator.comparingInt(Note::week))
                .map(note -> "Week " + note.week + ": " + note.text + ".")
                .toList();
    }

    private static String games(SortedSet<Integer> numbers) {
        List<String> earlier =
                numbers.headSet(numbers.last()).stream().map(String::valueOf).toList();
        return (earlier.isEmpty() ? "game " : "games " + String.join(", ", earlier) + " and ") + numbers.last();
    }

    private static String postponed(Season.Postponement match) {
        return match.opponent()
                        .map(opponent -> "the match between " + match.team() + " and " + opponent)
                        .orElse("the match of " + match.team())
                + " is postponed";
    }

    private static String adjusted(Season.Adjustment change) {
        List<String> amounts = new ArrayList<>();
        if (change.points() != 0 || change.pins() == 0) {
            amounts.add((change.points() > 0 ? "+" : "")
                    + points(change.points())
                    + (change.points() != 0 && Math.abs(change.points()) <= 1 ? " point" : " points"));
        }
        if (change.pins() != 0) {
            amounts.add((change.pins() > 0 ? "+" : "")
                    + Words.grouped(change.pins())
                    + (Math.abs(change.pins()) == 1 ? " pin" : " pins"));
        }
        return change.team() + " adjusted by " + String.join(" and ", amounts)
                + (change.note().isBlank() ? "" : " (" + change.note().strip() + ")");
    }

    /** Points as a league writes them, such as 12½. A tie for half a point makes quarters. */
    static String points(double points) {
        double quarters = Math.abs(points) * 4;
        if (quarters != Math.rint(quarters)) {
            return BigDecimal.valueOf(points).toPlainString();
        }
        long whole = (long) quarters / 4;
        String fraction = QUARTERS.get((int) ((long) quarters % 4));
        return (points < 0 ? "-" : "") + (whole == 0 && !fraction.isEmpty() ? "" : whole) + fraction;
    }
}
