package dev.houserules.scenarios.internal.ask.compare;

import dev.houserules.scenarios.internal.ask.figures.Figure;
import dev.houserules.scenarios.internal.ask.figures.Figures;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.Fact;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One figure in two results, either of which may lack it.
 *
 * @param describesMethod whether it is only listed: it says how the odds were worked out, as the trials do, or is no number
 */
record Difference(Figure.Name name, Optional<Figure> before, Optional<Figure> after, boolean describesMethod) {
    /** Less than this is the noise of the arithmetic. */
    private static final double NOTHING = 1e-10;

    /** Every figure of either result, in the order of the second. */
    static List<Difference> between(Fact<?> before, Fact<?> after, Collection<List<Object>> expected) {
        Map<List<Object>, Difference> all = new LinkedHashMap<>();
        for (Figure figure : Figures.all(after, expected)) {
            all.put(
                    figure.name().path(),
                    new Difference(figure.name(), Optional.empty(), Optional.of(figure), isOfMethod(figure, after)));
        }
        for (Figure figure : Figures.all(before, expected)) {
            all.merge(
                    figure.name().path(),
                    new Difference(figure.name(), Optional.of(figure), Optional.empty(), isOfMethod(figure, before)),
                    (known, added) -> new Difference(known.name, added.before, known.after, added.describesMethod));
        }
        return List.copyOf(all.values());
    }

    private static boolean isOfMethod(Figure figure, Fact<?> facts) {
        return figure.name().owner().isEmpty()
                && figure.interval().isEmpty()
                && (!figure.isNumber() || facts.describesMethod(figure.name().path()));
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
