package dev.houserules.scenarios.internal.ask.compare;

import dev.houserules.scenarios.internal.ask.figures.Figure;
import dev.houserules.scenarios.internal.ask.figures.Figures;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.Fact;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One figure in two results, either of which may lack it. */
record Difference(Figure.Name name, Optional<Figure> before, Optional<Figure> after) {
    /** Less than this is the noise of the arithmetic. */
    private static final double NOTHING = 1e-10;

    /** Every figure of either result, in the order of the second. */
    static List<Difference> between(Fact<?> before, Fact<?> after) {
        Map<List<Object>, Difference> all = new LinkedHashMap<>();
        for (Figure figure : Figures.all(after)) {
            all.put(figure.name().path(), new Difference(figure.name(), Optional.empty(), Optional.of(figure)));
        }
        for (Figure figure : Figures.all(before)) {
            all.merge(
                    figure.name().path(),
                    new Difference(figure.name(), Optional.of(figure), Optional.empty()),
                    (known, added) -> new Difference(known.name, added.before, known.after));
        }
        return List.copyOf(all.values());
    }

    /** Whether it is a figure such as the number of trials, which says how the odds were worked out. */
    boolean describesMethod() {
        return name.owner().isEmpty()
                && before.or(() -> after).flatMap(Figure::interval).isEmpty();
    }

    boolean isComparable() {
        return !describesMethod()
                && before.filter(Figure::isNumber).isPresent()
                && after.filter(Figure::isNumber).isPresent();
    }

    double change() {
        double change = after.orElseThrow().number() - before.orElseThrow().number();
        return Math.abs(change) < NOTHING ? 0 : change;
    }

    /**
     * The 95% interval of the change, if either side was sampled. It joins the two intervals by Newcombe's method, as for
     * independent samples. Two similar files on one seed tend to err alike, and the interval is then wider than it need be.
     */
    Optional<Estimate.Bounds> interval() {
        Figure from = before.orElseThrow();
        Figure to = after.orElseThrow();
        return from.interval()
                .or(to::interval)
                .map(sampled -> new Estimate.Bounds(
                        change() - Math.hypot(below(to), above(from)), change() + Math.hypot(above(to), below(from))));
    }

    /** Whether it changed by more than sampling can explain. */
    boolean isClear() {
        return isComparable()
                && interval()
                        .map(bounds -> bounds.low() > 0 || bounds.high() < 0)
                        .orElse(change() != 0);
    }

    /** Such as {@code +3.2 ±0.5}. A chance changes in points. */
    String shown() {
        Figure from = before.orElseThrow();
        Figure to = after.orElseThrow();
        Figure unit = from.places() > to.places() ? from : to;
        String size = unit.amount(Math.abs(change()));
        return (size.equals(unit.amount(0)) ? "" : change() > 0 ? "+" : "-")
                + size
                + interval().map(bounds -> unit.margin(change(), bounds)).orElse("");
    }

    private static double below(Figure figure) {
        return figure.interval().map(bounds -> figure.number() - bounds.low()).orElse(0.0);
    }

    private static double above(Figure figure) {
        return figure.interval().map(bounds -> bounds.high() - figure.number()).orElse(0.0);
    }
}
