package dev.houserules.scenarios.internal.report;

import java.util.List;
import java.util.Optional;

/**
 * Lines through measured values, with their intervals and targets. It repeats a table, for a format that can draw.
 *
 * @param unit follows each number on the vertical axis
 */
public record LineChart(String xLabel, String yLabel, String unit, List<Stop> stops, List<Line> lines)
        implements Block {
    /** As many as can be told apart without colour. */
    public static final int MOST_LINES = 5;

    /** A place on the horizontal axis, which is marked if all is well there. */
    public record Stop(double x, String label, boolean marked) {}

    /** A line is broken at a stop where it has no dot. */
    public record Line(String name, List<Dot> dots, Optional<Band> target) {}

    /** A value and its interval, at the stop of that index. */
    public record Dot(int stop, double y, double low, double high, String text) {}

    /** A range of the vertical axis. An end may be infinite. */
    public record Band(double low, double high) {}
}
