package dev.houserules.scenarios.internal.ask.sweep;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import dev.houserules.scenarios.internal.ask.figures.Figure;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.report.HeatMap;
import dev.houserules.scenarios.internal.report.LineChart;
import dev.houserules.scenarios.internal.report.Page;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Curves for a sweep of one path, and heat maps for a grid. */
final class SweepPictures {
    private final SweepResult sweep;
    private final List<SweepRow> rows;
    private final Page page;

    SweepPictures(SweepResult sweep, Page page) {
        this.sweep = sweep;
        this.rows = sweep.played();
        this.page = page;
    }

    /** Draws some figures of one measure. */
    void draw(List<Figure.Name> names) {
        List<Figure.Name> numbers = names.stream()
                .filter(name -> numbers(name).findAny().isPresent())
                .toList();
        if (sweep.axes.size() > 1) {
            numbers.forEach(name -> page.add(heatMap(name)));
        } else if (rows.size() > 1) {
            Lists.partition(numbers, LineChart.MOST_LINES).forEach(some -> page.add(chart(some)));
        }
    }

    private LineChart chart(List<Figure.Name> names) {
        List<Variation.Value> values = sweep.axes.get(0);
        boolean toScale = values.stream().allMatch(value -> value.position().isPresent());
        List<LineChart.Stop> stops = IntStream.range(0, rows.size())
                .mapToObj(i -> new LineChart.Stop(
                        toScale ? values.get(i).position().orElseThrow() : i,
                        values.get(i).yaml(),
                        holds(rows.get(i))))
                .toList();
        List<LineChart.Line> lines = names.stream()
                .map(name ->
                        new LineChart.Line(
                                name.owner().isEmpty() ? name.measure() : name.owner(),
                                IntStream.range(0, rows.size())
                                        .boxed()
                                        .flatMap(i -> rows
                                                .get(i)
                                                .figure(name)
                                                .filter(Figure::isNumber)
                                                .map(figure -> dot(i, figure))
                                                .stream())
                                        .toList(),
                                wanted(name)))
                .toList();
        return new LineChart(
                sweep.paths.get(0),
                names.get(0).measure(),
                numbers(names.get(0)).anyMatch(Figure::isChance) ? "%" : "",
                stops,
                lines);
    }

    private static LineChart.Dot dot(int stop, Figure figure) {
        double value = figure.number();
        Estimate.Bounds bounds = figure.interval()
                .filter(known -> Double.isFinite(known.high()))
                .orElse(new Estimate.Bounds(value, value));
        int scale = figure.scale();
        return new LineChart.Dot(
                stop, value * scale, bounds.low() * scale, bounds.high() * scale, figure.shownWithMargin());
    }

    /** The range that is expected of a figure, in the unit that it is shown in. */
    private Optional<LineChart.Band> wanted(Figure.Name name) {
        List<LineChart.Band> bands = rows.stream()
                .map(row -> row.targets.get(name.path()))
                .filter(Objects::nonNull)
                .filter(target -> Double.isFinite(target.min()) || Double.isFinite(target.max()))
                .map(target -> new LineChart.Band(
                        target.min() * target.figure().scale(),
                        target.max() * target.figure().scale()))
                .distinct()
                .toList();
        return bands.size() == 1 ? Optional.of(bands.get(0)) : Optional.empty();
    }

    /** A figure with a target is shaded by how far it misses. Any other is shaded from its lowest value to its highest. */
    private HeatMap heatMap(Figure.Name name) {
        Optional<LineChart.Band> wanted = wanted(name);
        double lowest = numbers(name).mapToDouble(Figure::number).min().orElseThrow();
        ToDoubleFunction<Figure> heat = figure -> {
            double shown = figure.number() * figure.scale();
            return wanted.map(band -> shown - Doubles.constrainToRange(shown, band.low(), band.high()))
                    .orElse(lowest - figure.number());
        };
        double hottest = Math.max(
                Double.MIN_NORMAL,
                numbers(name).mapToDouble(heat).map(Math::abs).max().orElseThrow());
        List<HeatMap.Cell> cells = rows.stream()
                .map(row -> row.figure(name)
                        .filter(Figure::isNumber)
                        .map(figure ->
                                new HeatMap.Cell(figure.shown(), heat.applyAsDouble(figure) / hottest, holds(row)))
                        .orElse(new HeatMap.Cell("–", 0, holds(row))))
                .toList();
        String key = (wanted.isPresent()
                        ? "Blue is below what is expected, and orange is above."
                        : "Stronger colour is higher.")
                + (rows.stream().anyMatch(SweepPictures::holds) ? " ✓ is where every expectation holds." : "");
        return new HeatMap(
                name.toString(),
                key,
                axis(0),
                axis(1),
                Lists.partition(cells, sweep.axes.get(1).size()));
    }

    private HeatMap.Axis axis(int index) {
        return new HeatMap.Axis(sweep.paths.get(index), Lists.transform(sweep.axes.get(index), Variation.Value::yaml));
    }

    private Stream<Figure> numbers(Figure.Name name) {
        return rows.stream().flatMap(row -> row.figure(name).stream()).filter(Figure::isNumber);
    }

    private static boolean holds(SweepRow row) {
        return row.entry.passed() && row.entry.checks() > 0;
    }
}
