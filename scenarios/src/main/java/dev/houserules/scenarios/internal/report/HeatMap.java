package dev.houserules.scenarios.internal.report;

import java.util.List;

/**
 * A grid of shaded values. It repeats a table, for a format that can draw.
 *
 * @param key says what the shades and the marks mean
 * @param cells a list for each row
 */
public record HeatMap(String title, String key, Axis rows, Axis columns, List<List<Cell>> cells) implements Block {
    public record Axis(String name, List<String> labels) {}

    /** The heat runs from -1, which is the strongest blue, through 0, which has no colour, to 1, the strongest orange. */
    public record Cell(String text, double heat, boolean marked) {}
}
