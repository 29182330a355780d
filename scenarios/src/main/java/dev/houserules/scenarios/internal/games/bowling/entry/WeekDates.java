package dev.houserules.scenarios.internal.games.bowling.entry;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The date of each week, as its sheet writes it. */
public final class WeekDates {
    private WeekDates() {}

    /** A week's date is the one on most of its games, since a team may have bowled early or late. */
    public static Map<Integer, String> of(List<SheetLine> lines) {
        Map<Integer, Multiset<String>> labels = new HashMap<>();
        Map<String, Node.Scalar> cells = new HashMap<>();
        for (SheetLine line : lines) {
            SheetGame.Place place = line.written().place();
            place.date().or(place::week).ifPresent(cell -> {
                labels.computeIfAbsent(line.week(), week -> LinkedHashMultiset.create())
                        .add(cell.text());
                cells.putIfAbsent(cell.text(), cell);
            });
        }
        cells.values().removeIf(cell -> WrittenDate.of(cell).isEmpty());
        Map<Integer, String> dates = new HashMap<>();
        labels.forEach((week, written) -> {
            written.elementSet().removeIf(label -> !cells.containsKey(label));
            if (!written.isEmpty()) {
                String usual = Collections.max(written.elementSet(), Comparator.comparingInt(written::count));
                dates.put(week, WrittenDate.withoutShorthand(usual.strip()));
            }
        });
        return dates;
    }
}
