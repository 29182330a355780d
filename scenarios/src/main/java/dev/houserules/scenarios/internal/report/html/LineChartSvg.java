package dev.houserules.scenarios.internal.report.html;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import dev.houserules.scenarios.internal.report.LineChart;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The coordinates of a {@link LineChart}, for the template to draw. */
final class LineChartSvg {
    // The plot within a view box of 640 by 300.
    private static final int LEFT = 56;
    private static final int RIGHT = 616;
    private static final int TOP = 28;
    private static final int BOTTOM = 252;
    private static final int INSET = 14;
    private static final int CHARACTER_WIDTH = 7;
    private static final int LONGEST_LABEL = 20;
    private static final int MOST_DOTS = 40;

    record Spot(long x, long y, String text) {}

    /** A line without a gap, and the outline of its intervals. */
    record Stretch(String points, String outline) {}

    record Trace(String text, int colour, List<Stretch> stretches, List<Spot> spots) {}

    record Stripe(long y, long height) {}

    record Drawing(
            String xLabel,
            String yLabel,
            List<Svg.Tick> xTicks,
            List<Svg.Tick> yTicks,
            List<Stripe> targets,
            List<Long> marks,
            List<Trace> traces) {
        boolean anyTarget() {
            return !targets.isEmpty();
        }

        boolean anyMark() {
            return !marks.isEmpty();
        }
    }

    private final LineChart chart;
    private final DoubleSummaryStatistics xs;
    private final BigDecimal step;
    private final long lowestStep;
    private final long highestStep;

    private LineChartSvg(LineChart chart) {
        this.chart = chart;
        xs = chart.stops().stream().mapToDouble(LineChart.Stop::x).summaryStatistics();
        DoubleSummaryStatistics ys = DoubleStream.concat(
                        chart.lines().stream()
                                .flatMap(line -> line.dots().stream())
                                .flatMapToDouble(dot -> DoubleStream.of(dot.low(), dot.high())),
                        targets().flatMapToDouble(band -> DoubleStream.of(band.low(), band.high())))
                .filter(Double::isFinite)
                .summaryStatistics();
        step = roundStep(ys.getMax() - ys.getMin() > 1e-6 ? ys.getMax() - ys.getMin() : 5);
        lowestStep = (long) Math.floor(ys.getMin() / step.doubleValue());
        highestStep = Math.max(lowestStep + 1, (long) Math.ceil(ys.getMax() / step.doubleValue()));
    }

    static Drawing of(LineChart chart) {
        return new LineChartSvg(chart).drawing();
    }

    /** 1, 2 or 5 times a power of ten, which parts the span into at most six. */
    private static BigDecimal roundStep(double span) {
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(span / 6)));
        return IntStream.of(1, 2, 5)
                .mapToObj(times -> power.multiply(BigDecimal.valueOf(times)))
                .filter(size -> span / size.doubleValue() <= 6)
                .findFirst()
                .orElse(power.scaleByPowerOfTen(1));
    }

    private Drawing drawing() {
        List<Svg.Tick> yTicks = LongStream.rangeClosed(lowestStep, highestStep)
                .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)))
                .map(value -> new Svg.Tick(y(value.doubleValue()), value.toPlainString() + chart.unit()))
                .toList();
        return new Drawing(
                chart.xLabel(),
                chart.yLabel(),
                xTicks(),
                yTicks,
                targets()
                        .map(band -> new Stripe(y(band.high()) - 1, y(band.low()) - y(band.high()) + 2))
                        .toList(),
                chart.stops().stream()
                        .filter(LineChart.Stop::marked)
                        .map(this::x)
                        .distinct()
                        .toList(),
                IntStream.range(0, chart.lines().size()).mapToObj(this::trace).toList());
    }

    private Stream<LineChart.Band> targets() {
        return chart.lines().stream().flatMap(line -> line.target().stream()).distinct();
    }

    /** The stops' own labels, without those that would overlap. */
    private List<Svg.Tick> xTicks() {
        List<Svg.Tick> all = chart.stops().stream()
                .map(stop -> new Svg.Tick(x(stop), Words.shortened(stop.label(), LONGEST_LABEL)))
                .sorted(Comparator.comparingLong(Svg.Tick::at))
                .toList();
        int room = CHARACTER_WIDTH
                * (2
                        + all.stream()
                                .mapToInt(tick -> tick.value().length())
                                .max()
                                .orElse(0));
        List<Svg.Tick> ticks = new ArrayList<>();
        for (Svg.Tick tick : all) {
            if (ticks.isEmpty() || tick.at() - ticks.get(ticks.size() - 1).at() >= room) {
                ticks.add(tick);
            }
        }
        return ticks;
    }

    private Trace trace(int index) {
        LineChart.Line line = chart.lines().get(index);
        Map<Integer, LineChart.Dot> dots = Maps.uniqueIndex(line.dots(), LineChart.Dot::stop);
        List<List<LineChart.Dot>> stretches = new ArrayList<>(List.of(new ArrayList<>()));
        IntStream.range(0, chart.stops().size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> chart.stops().get(i).x()))
                .forEachOrdered(stop -> {
                    if (dots.containsKey(stop)) {
                        stretches.get(stretches.size() - 1).add(dots.get(stop));
                    } else {
                        stretches.add(new ArrayList<>());
                    }
                });
        return new Trace(
                line.name(),
                index,
                stretches.stream()
                        .filter(stretch -> !stretch.isEmpty())
                        .map(stretch -> new Stretch(
                                points(stretch, LineChart.Dot::y),
                                points(stretch, LineChart.Dot::high) + " "
                                        + points(Lists.reverse(stretch), LineChart.Dot::low)))
                        .toList(),
                line.dots().size() > MOST_DOTS
                        ? List.of()
                        : line.dots().stream().map(dot -> spot(line, dot)).toList());
    }

    private Spot spot(LineChart.Line line, LineChart.Dot dot) {
        LineChart.Stop stop = chart.stops().get(dot.stop());
        return new Spot(x(stop), y(dot.y()), line.name() + " at " + stop.label() + ": " + dot.text());
    }

    private String points(List<LineChart.Dot> dots, ToDoubleFunction<LineChart.Dot> height) {
        return dots.stream()
                .map(dot -> x(chart.stops().get(dot.stop())) + "," + y(height.applyAsDouble(dot)))
                .collect(Collectors.joining(" "));
    }

    private long x(LineChart.Stop stop) {
        double share = xs.getMax() > xs.getMin() ? (stop.x() - xs.getMin()) / (xs.getMax() - xs.getMin()) : 0.5;
        return Math.round(LEFT + INSET + share * (RIGHT - LEFT - 2 * INSET));
    }

    private long y(double value) {
        double share = (value / step.doubleValue() - (double) lowestStep) / (double) (highestStep - lowestStep);
        return Math.round(BOTTOM - Doubles.constrainToRange(share, 0, 1) * (BOTTOM - TOP));
    }
}
