package dev.houserules.scenarios.internal.report.html;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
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

    record Tick(long at, String value) {}

    record Polyline(String text, int colour, String points) {}

    record Plot(String xLabel, String yLabel, List<Tick> xTicks, List<Tick> yTicks, List<Polyline> curves) {}

    record Branch(String text, String score, boolean won, int left, int right, int y, String path) {}

    /** A bracket, which may shrink to {@code least} pixels wide before it scrolls. */
    record Tree(int width, int least, int height, List<Branch> lines) {}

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

        List<Tick> ticks(int from, int to) {
            return LongStream.iterate((long) Math.ceil(min / step) * step, value -> value <= max, value -> value + step)
                    .mapToObj(value -> new Tick(place((double) value, from, to), Words.grouped(value)))
                    .toList();
        }
    }

    private Svg() {}

    static Plot chart(Block.Chart chart) {
        List<Block.Point> all = chart.curves().stream()
                .flatMap(curve -> curve.points().stream())
                .toList();
        Axis x = Axis.over(
                all.stream().mapToDouble(Block.Point::x).min().orElse(0),
                all.stream().mapToDouble(Block.Point::x).max().orElse(1));
        Axis y = Axis.over(0, all.stream().mapToDouble(Block.Point::y).max().orElse(1));
        List<Polyline> curves = new ArrayList<>();
        for (Block.Curve curve : chart.curves()) {
            curves.add(new Polyline(
                    curve.name(),
                    curves.size() % COLOURS,
                    curve.points().stream()
                            .map(point -> x.place(point.x(), LEFT, RIGHT) + "," + y.place(point.y(), BOTTOM, TOP))
                            .collect(joining(" "))));
        }
        return new Plot(chart.xLabel(), chart.yLabel(), x.ticks(LEFT, RIGHT), y.ticks(BOTTOM, TOP), curves);
    }

    static Tree bracket(Block.Bracket bracket) {
        int column = 56
                + 8
                        * bracket.lines().stream()
                                .mapToInt(line -> name(line).length())
                                .max()
                                .orElse(0);
        List<Branch> lines = bracket.lines().stream()
                .map(line -> {
                    int left = line.column() * column;
                    int y = (line.row() + 1) * ROW + 4;
                    return new Branch(
                            name(line),
                            line.score(),
                            line.won(),
                            left + 6,
                            left + column - 6,
                            y - 5,
                            "M" + left + " " + y + "h" + column + "v" + (line.joinsRow() - line.row()) * ROW);
                })
                .toList();
        return new Tree(
                bracket.columns() * column, bracket.columns() * column * 3 / 4, bracket.rows() * ROW + 10, lines);
    }

    private static String name(Block.BracketLine line) {
        return Words.shortened(line.name(), LONGEST_NAME);
    }
}
