package dev.houserules.bowling;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** Ranks by pins, most first. Those who are level share a place and keep their order. */
final class Places {
    private Places() {}

    static <T, R> List<R> rank(Collection<T> entrants, ToLongFunction<T> pins, BiFunction<T, Integer, R> line) {
        Map<Long, List<T>> byPins = new TreeMap<>(Comparator.reverseOrder());
        for (T entrant : entrants) {
            byPins.computeIfAbsent(pins.applyAsLong(entrant), none -> new ArrayList<>())
                    .add(entrant);
        }
        List<R> lines = new ArrayList<>();
        for (List<T> level : byPins.values()) {
            int place = lines.size() + 1;
            level.forEach(entrant -> lines.add(line.apply(entrant, place)));
        }
        return List.copyOf(lines);
    }
}
