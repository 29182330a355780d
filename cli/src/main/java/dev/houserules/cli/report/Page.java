package dev.houserules.cli.report;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.scenarios.internal.middleearth.DuelLog;
import java.util.List;
import java.util.function.Consumer;

/** Where a story is told. Text and HTML each draw these blocks in their own way, and make users' text safe. */
public interface Page {
    /** A labelled share from 0 to 1. */
    record Bar(String label, double share, String value, String note) {}

    record Point(double x, double y) {}

    record Curve(String name, List<Point> points) {}

    record Chart(String xLabel, String yLabel, List<Curve> curves) {}

    void heading(String text);

    void paragraph(String text);

    void proclaim(String text);

    void table(Table table);

    void sheet(String title, BowlingGame game);

    void duel(String title, DuelLog log);

    void bracket(BracketLayout bracket);

    void bars(List<Bar> bars);

    /** Curves that are worth drawing even roughly. */
    void chart(Chart chart);

    /** Curves that only repeat a table, for a page that can draw well. */
    default void illustration(Chart chart) {}

    /** How many of something there is room for, given how many suit a terminal. */
    int room(int onATerminal);

    /** Tells as many as there is room for, and says how many there were. */
    default <T> void some(List<T> all, int onATerminal, String noun, Consumer<List<T>> telling) {
        int shown = Math.min(all.size(), room(onATerminal));
        telling.accept(all.subList(0, shown));
        if (shown < all.size()) {
            paragraph("… and " + Phrases.count((long) all.size() - shown, "more " + noun) + "; --verbose shows them.");
        }
    }
}
