package dev.houserules.bowling;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The average that a bowler carries into each week, by the rule that {@link Season#average} states. */
final class RunningAverage {
    private final SeasonRules rules;
    private final OptionalInt entering;
    private final NavigableMap<Integer, Series> inWeek = new TreeMap<>();
    private final NavigableMap<Integer, Series> throughWeek = new TreeMap<>();

    RunningAverage(SeasonRules rules, OptionalInt entering) {
        this.rules = rules;
        this.entering = entering;
    }

    /** Adds a game that was really bowled. Games must come in the order of their weeks. */
    void add(int week, int score) {
        inWeek.put(week, inWeek.getOrDefault(week, Series.EMPTY).plus(score));
        throughWeek.put(week, seriesOf(throughWeek.lastEntry()).plus(score));
    }

    int forWeek(int week) {
        return from(seriesOf(throughWeek.lowerEntry(week)), inWeek.getOrDefault(week, Series.EMPTY));
    }

    int forComingWeek() {
        return from(seriesOf(throughWeek.lastEntry()), Series.EMPTY);
    }

    private int from(Series earlier, Series thisWeek) {
        if (isEntering(earlier)) {
            return entering.getAsInt();
        }
        return rules.handicap()
                .averageOf(earlier.games() > 0 ? earlier : thisWeek)
                .orElse(rules.vacancy());
    }

    boolean keepsEntering() {
        return isEntering(seriesOf(throughWeek.lastEntry()));
    }

    private boolean isEntering(Series earlier) {
        return entering.isPresent() && earlier.games() < rules.enteringFor();
    }

    private static Series seriesOf(Map.@Nullable Entry<Integer, Series> week) {
        return week == null ? Series.EMPTY : week.getValue();
    }

    private List<Object> values() {
        return List.of(rules, entering, inWeek);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RunningAverage that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }
}
