package dev.houserules.cli.html;

import static java.util.stream.Collectors.joining;

import dev.houserules.cli.report.BracketLayout;
import dev.houserules.cli.report.Page;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** The coordinates of charts and brackets, for the template to draw. */
final class Svg {
    // The plot within a chart's view box of 480 by 210.
    private static final int LEFT = 46;
    private static final int RIGHT = 466;
    private static final int TOP = 22;
    private static final int BOTTOM = 174;
    private static final int COLOURS = 5;

    private static final int ROW = 17;
    private static final int LONGEST_NAME = 22;

    /** An axis that ends on a round number, with a few round steps. */
    private record Axis(double min, double max, long step) {
        static Axis over(double least, double most) {
            long step = 1;
            for (int i = 0; (most - least) / step > 6; i++) {
                step = i % 3 == 1 ? step * 5 / 2 : step * 2;
            }
            return new Axis(least, Math.max(least + 1, Math.ceil(most / step) * step), step);
        }

        long place(double value, int from, int to) {
            return Math.round(from + (value - min) / (max - min) * (to - from));
        }

        List<Map<String, Object>> ticks(int from, int to) {
            return LongStream.iterate((long) Math.ceil(min / step) * step, value -> value <= max, value -> value + step)
                    .mapToObj(value -> Schemas.of("at", place((double) value, from, to), "value", Words.grouped(value)))
                    .toList();
        }
    }

    private Svg() {}

    static Map<String, Object> chart(Page.Chart chart) {
        List<Page.Point> all = chart.curves().stream()
                .flatMap(curve -> curve.points().stream())
                .toList();
        Axis x = Axis.over(
                all.stream().mapToDouble(Page.Point::x).min().orElse(0),
                all.stream().mapToDouble(Page.Point::x).max().orElse(1));
        Axis y = Axis.over(0, all.stream().mapToDouble(Page.Point::y).max().orElse(1));
        List<Map<String, Object>> curves = new ArrayList<>();
        for (Page.Curve curve : chart.curves()) {
            curves.add(Schemas.of(
                    "text",
                    curve.name(),
                    "colour",
                    curves.size() % COLOURS,
                    "points",
                    curve.points().stream()
                            .map(point -> x.place(point.x(), LEFT, RIGHT) + "," + y.place(point.y(), BOTTOM, TOP))
                            .collect(joining(" "))));
        }
        return Schemas.of(
                "xLabel",
                chart.xLabel(),
                "yLabel",
                chart.yLabel(),
                "xTicks",
                x.ticks(LEFT, RIGHT),
                "yTicks",
                y.ticks(BOTTOM, TOP),
                "curves",
                curves);
    }

    static Map<String, Object> bracket(BracketLayout bracket) {
        int column = 56
                + 8
                        * bracket.lines().stream()
                                .mapToInt(line -> name(line).length())
                                .max()
                                .orElse(0);
        List<Map<String, Object>> lines = bracket.lines().stream()
                .map(line -> {
                    int left = line.column() * column;
                    int y = (line.row() + 1) * ROW + 4;
                    return Schemas.of(
                            "text",
                            name(line),
                            "score",
                            line.score(),
                            "won",
                            line.won(),
                            "left",
                            left + 6,
                            "right",
                            left + column - 6,
                            "y",
                            y - 5,
                            "path",
                            "M" + left + " " + y + "h" + column + "v" + (line.joinsRow() - line.row()) * ROW);
                })
                .toList();
        return Schemas.of(
                "width",
                bracket.columns() * column,
                "least",
                bracket.columns() * column * 3 / 4,
                "height",
                bracket.rows() * ROW + 10,
                "lines",
                lines);
    }

    private static String name(BracketLayout.Line line) {
        return Words.shortened(line.name(), LONGEST_NAME);
    }
}
