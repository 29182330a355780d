package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an organiser has decided about a table. Entrants are given by their positions, and points are in thousandths. */
final class Rulings {
    private final List<CompetitionEvent> events = new ArrayList<>();
    private final Map<Integer, Long> adjustments = new HashMap<>();
    private final BitSet annulled = new BitSet();
    private final Map<Integer, Integer> tieOrder = new HashMap<>();

    void adjust(int entrant, double points, String note) {
        adjustments.merge(entrant, MatchPoints.thousandths(points), Long::sum);
        events.add(new CompetitionEvent(
                CompetitionEvent.ADJUSTMENT, List.of(entrant), null, 0, points, note.isEmpty() ? null : note));
    }

    void annul(int entrant) {
        if (!annulled.get(entrant)) {
            annulled.set(entrant);
            events.add(CompetitionEvent.of(CompetitionEvent.ANNULMENT, entrant));
        }
    }

    void reinstate(int entrant) {
        annulled.clear(entrant);
        events.remove(CompetitionEvent.of(CompetitionEvent.ANNULMENT, entrant));
    }

    void orderTies(List<?> order, Entrants entrants) {
        Integer[] positions =
                order.stream().map(entrants::positionOf).distinct().toArray(Integer[]::new);
        tieOrder.clear();
        for (int i = 0; i < positions.length; i++) {
            tieOrder.put(positions[i], positions.length - i);
        }
        events.removeIf(event -> event.kind().equals(CompetitionEvent.TIE_ORDER));
        events.add(CompetitionEvent.of(CompetitionEvent.TIE_ORDER, positions));
    }

    long adjustment(int entrant) {
        return adjustments.getOrDefault(entrant, 0L);
    }

    boolean isAnnulled(int entrant) {
        return annulled.get(entrant);
    }

    boolean counts(Match<?> match) {
        return match.isComplete() && !isAnnulled(match.firstIndex()) && !isAnnulled(match.secondIndex());
    }

    /** Higher for one who is earlier in the organiser's order, and 0 for one who is not in it. */
    int precedence(int entrant) {
        return tieOrder.getOrDefault(entrant, 0);
    }

    /** A history of results, followed by these. No result depends on a ruling, so their order among the results does not matter. */
    List<CompetitionEvent> after(List<CompetitionEvent> results) {
        return List.copyOf(Stream.concat(results.stream(), events.stream()).collect(Collectors.toList()));
    }

    Rulings copy() {
        Rulings copy = new Rulings();
        copy.events.addAll(events);
        copy.adjustments.putAll(adjustments);
        copy.annulled.or(annulled);
        copy.tieOrder.putAll(tieOrder);
        return copy;
    }
}
