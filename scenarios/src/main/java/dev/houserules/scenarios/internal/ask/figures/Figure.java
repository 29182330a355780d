package dev.houserules.scenarios.internal.ask.figures;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One value of a result, copied out so that the result itself need not be kept.
 *
 * @param plain the value as JSON has it
 * @param interval the 95% interval, if it was sampled
 */
public record Figure(Name name, Object plain, boolean isChance, Optional<Estimate.Bounds> interval) {
    /**
     * Which figure it is. For {@code odds.pilots.expert.median-seconds}, the measure is {@code median-seconds} and the owner
     * is {@code expert}.
     *
     * @param keys the path without its names and list indices, which figures of one measure share
     */
    public record Name(List<Object> path, List<String> keys, String owner) {
        public static final Name ROOT = new Name(List.of(), List.of(), "");

        public Name key(String key) {
            return new Name(plus(path, key), plus(keys, key), owner);
        }

        /** The last key and a further one as a single measure, such as {@code turns.mean}. */
        Name joined(String key) {
            return new Name(plus(path, key), plus(keys.subList(0, keys.size() - 1), measure() + "." + key), owner);
        }

        Name entry(Object step, String called) {
            return new Name(plus(path, step), keys, owner.isEmpty() ? called : owner + ", " + called);
        }

        public String measure() {
            return keys.get(keys.size() - 1);
        }

        @Override
        public String toString() {
            return owner.isEmpty() ? measure() : owner + " " + measure();
        }

        private static <T> List<T> plus(List<T> list, T last) {
            return ImmutableList.<T>builder().addAll(list).add(last).build();
        }
    }

    static Figure of(Name name, Fact<?> fact) {
        Object plain = Objects.requireNonNullElse(fact.plain(), "none");
        return new Figure(
                name,
                plain instanceof List<?> list
                        ? Lists.transform(list, item -> Objects.<Object>requireNonNullElse(item, "none")).stream()
                                .toList()
                        : plain instanceof Map ? plain.toString() : plain,
                fact.type() instanceof FactType.Probability,
                fact.value() instanceof Estimate estimate ? Optional.of(estimate.bounds()) : Optional.empty());
    }

    public boolean isNumber() {
        return plain instanceof Number;
    }

    public double number() {
        return ((Number) plain).doubleValue();
    }

    /** What a value is multiplied by to be shown: chances are shown as percentages. */
    public int scale() {
        return isChance ? 100 : 1;
    }

    /** The value alone, such as {@code 24.1%}. */
    public String shown() {
        if (plain instanceof List<?> list) {
            return list.isEmpty() ? "none" : Words.shortened(Joiner.on(", ").join(list), 60);
        }
        return !isNumber() ? plain.toString() : isChance ? Chances.percent(number(), 1) : amount(number());
    }

    /** With the longer side of its interval, such as {@code 24.1% ±0.4}. */
    public String shownWithMargin() {
        return shown() + interval.map(bounds -> margin(number(), bounds)).orElse("");
    }

    /** How far an interval reaches from a value in this figure's unit. It is rounded up, so that it never reads as exact. */
    public String margin(double value, Estimate.Bounds bounds) {
        double reach = scale() * Math.max(value - bounds.low(), bounds.high() - value);
        return " ±"
                + (!Double.isFinite(reach)
                        ? "?"
                        : isChance ? Phrases.decimal(Math.ceil(reach * 10) / 10, 1) : amount(roundedUp(reach)));
    }

    private double roundedUp(double size) {
        // The cast drops the noise of the arithmetic, which would turn 0.3 into 0.31.
        return Math.ceil((float) (size * Math.pow(10, places()))) / Math.pow(10, places());
    }

    /** Two decimals, or for a small figure enough to show the first digit of its margin. With no margin, two digits of its own. */
    public int places() {
        double reach =
                interval.map(bounds -> (bounds.high() - bounds.low()) / 2).orElse(0.0);
        return plain instanceof Long
                ? 0
                : Math.max(2, reach > 0 ? Phrases.placesToShow(reach) : Phrases.placesToShow(number()) + 1);
    }

    /** A size in this figure's unit, which is points for a chance. */
    public String amount(double size) {
        return isChance
                ? Phrases.decimal(size * 100, 1)
                : plain instanceof Long ? Words.grouped(Math.round(size)) : Phrases.decimal(size, places());
    }
}
