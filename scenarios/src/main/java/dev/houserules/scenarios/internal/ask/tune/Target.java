package dev.houserules.scenarios.internal.ask.tune;

import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.NumberExpectation;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A number under {@code odds} and the range that it must reach. The search sees it on a scale where it responds about
 * evenly to a change: a chance as its log-odds, and in units of half the range.
 */
record Target(List<Object> path, NumberExpectation wanted, boolean isChance) {
    private static final double LEAST_CHANCE = 1e-15;

    /** Facts of the method are left out, since no number of the game is meant to move them. */
    static List<Comparison> checksOf(PlayedScenario played) {
        return played.checks().stream()
                .filter(check -> !isOfMethod(check, played))
                .toList();
    }

    static boolean isOfMethod(Comparison check, PlayedScenario played) {
        return played.result()
                .filter(result -> result.facts().describesMethod(check.path()))
                .isPresent();
    }

    /** Empty for a target that is only met or missed, such as a list. */
    static Optional<Target> of(Comparison check) {
        return check.expected() instanceof NumberExpectation wanted
                ? Optional.of(new Target(check.path(), wanted, check.actual().type() instanceof FactType.Probability))
                : Optional.empty();
    }

    /** What the report calls a fact under {@code odds}, such as "champion.Ogre". */
    static String name(List<Object> path) {
        return path.stream()
                .skip(1)
                .map(step -> step instanceof Integer index ? Integer.toString(index + 1) : step.toString())
                .collect(Collectors.joining("."));
    }

    /** How many decimals of a figure that is no chance tell whether it is in range: two, or more for a narrow range. */
    static int places(NumberExpectation wanted) {
        double width = wanted.max() - wanted.min();
        double end = Double.isFinite(wanted.min()) ? wanted.min() : wanted.max();
        return 2 + Phrases.placesToShow(width > 0 && Double.isFinite(width) ? width : end);
    }

    double low() {
        return isChance && wanted.min() <= 0 ? Double.NEGATIVE_INFINITY : scaled(wanted.min());
    }

    double high() {
        return isChance && wanted.max() >= 1 ? Double.POSITIVE_INFINITY : scaled(wanted.max());
    }

    double scaled(double figure) {
        return evened(figure) / unit();
    }

    /** A sampled chance is kept half a sample away from 0 and 1, where its log-odds would be far off the scale. */
    double scaled(Number figure) {
        double edge = isChance && figure instanceof Estimate estimate ? 0.5 / estimate.samples() : 0;
        return scaled(edge == 0 ? figure.doubleValue() : Math.min(1 - edge, Math.max(edge, figure.doubleValue())));
    }

    /** Half the width of a figure's 95% interval, on the search's scale; 0 if it is exact. */
    double noise(Number figure) {
        if (!(figure instanceof Estimate estimate)) {
            return 0;
        }
        if (isChance) {
            // The noise that matters is that of a chance near the target, not of the one that we start from.
            double near = Math.min(Math.max(figure.doubleValue(), wanted.min()), wanted.max());
            return Estimate.Z / Math.sqrt(estimate.samples() * Math.max(1e-3, near * (1 - near))) / unit();
        }
        double width = estimate.bounds().high() - estimate.bounds().low();
        return Double.isFinite(width) ? width / 2 / unit() : 1;
    }

    /** What a change on the search's scale does to a figure, in its own terms. A chance stays between 0 and 1. */
    double unscaled(double change, Number figure) {
        double from = scaled(figure) * unit();
        return isChance ? chance(from + change * unit()) - chance(from) : change * unit();
    }

    private static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    private double evened(double figure) {
        if (!isChance) {
            return figure;
        }
        double chance = Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, figure));
        return StrictMath.log(chance / (1 - chance));
    }

    /** A range with one end, or no width, is measured in tenths of log-odds or twentieths of its end. */
    private double unit() {
        boolean bothEnds =
                isChance ? wanted.min() > 0 && wanted.max() < 1 : Double.isFinite(wanted.max() - wanted.min());
        if (bothEnds && wanted.max() > wanted.min()) {
            return (evened(wanted.max()) - evened(wanted.min())) / 2;
        }
        double end = Math.abs(Double.isFinite(wanted.min()) ? wanted.min() : wanted.max());
        return isChance ? 0.1 : end == 0 ? 1 : end / 20;
    }
}
