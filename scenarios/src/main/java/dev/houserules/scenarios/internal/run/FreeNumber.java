package dev.houserules.scenarios.internal.run;

import dev.houserules.scenarios.internal.run.plan.TuneKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A number that tuning may move, and its range. It moves from its present value in whole steps.
 *
 * @param at where the {@code tune} block names it
 */
public record FreeNumber(MovableNumber number, BigDecimal min, BigDecimal max, BigDecimal step, Node at) {
    private static final int MOST_NUMBERS = 100;
    private static final BigDecimal MOST_STEPS = BigDecimal.valueOf(100_000_000);

    /** Looks up the paths of a valid scenario's block. A path that is written out wins over a {@code *} that covers it. */
    static List<FreeNumber> all(LoadedScenario scenario, List<TuneKeys.Freedom> block, Faults faults) {
        Map<List<String>, FreeNumber> byPlace = new LinkedHashMap<>();
        Set<List<String>> writtenOut = new HashSet<>();
        for (TuneKeys.Freedom freedom : block) {
            boolean isPattern = WildcardPath.isPattern(freedom.path().text());
            try {
                for (MovableNumber number : numbers(scenario, freedom.path(), faults)) {
                    List<String> place = number.place();
                    if (!isPattern && !writtenOut.add(place)) {
                        faults.add(
                                freedom.path(),
                                Fault.DUPLICATE,
                                "this number is already in the block under another path");
                    }
                    if (!isPattern || !writtenOut.contains(place)) {
                        byPlace.put(place, of(number, freedom));
                    }
                    if (byPlace.size() > MOST_NUMBERS) {
                        throw new FaultException(
                                freedom.path(), Fault.LIMIT, "this is past the limit of 100 numbers to tune");
                    }
                }
            } catch (FaultException e) {
                faults.add(e.fault().at(), e.fault().reason(), e.fault().text());
            }
        }
        return List.copyOf(byPlace.values());
    }

    /** An entry that a {@code *} covers but that has no such number, such as a composite, is left out with a warning. */
    private static List<MovableNumber> numbers(LoadedScenario scenario, Node.Scalar pattern, Faults faults) {
        List<MovableNumber> numbers = new ArrayList<>();
        Map<String, FaultException> skipped = new LinkedHashMap<>();
        for (String path : WildcardPath.expand(scenario, pattern.text(), pattern).stream()
                .limit(MOST_NUMBERS + 1L)
                .toList()) {
            try {
                numbers.add(MovableNumber.at(scenario, path, pattern));
            } catch (FaultException e) {
                skipped.put(path, e);
            }
        }
        if (numbers.isEmpty()) {
            throw skipped.values().iterator().next();
        }
        skipped.forEach((path, why) -> faults.warn(
                pattern, Words.quote(path) + " is not tuned: " + why.fault().text()));
        return numbers;
    }

    private static FreeNumber of(MovableNumber number, TuneKeys.Freedom freedom) {
        Node at = freedom.path();
        Optional<BigDecimal> reach =
                freedom.within().map(share -> share.multiply(BigDecimal.valueOf(Math.abs(number.mean()))));
        // A chance's range may be written in shares, as the chance itself may: {min: 0.6, max: 0.9}.
        boolean inShares = number.isPercent()
                && freedom.max()
                        .or(freedom::min)
                        .filter(end -> !end.isPercent() && end.value().abs().compareTo(BigDecimal.ONE) <= 0)
                        .isPresent();
        Function<TuneKeys.Amount, BigDecimal> value = amount -> {
            if (amount.isPercent() && !number.isPercent()) {
                throw new FaultException(
                        at,
                        Fault.BAD_VALUE,
                        Words.quote(number.path()) + " is not a percentage, so only its `within` can have a % in it");
            }
            return inShares && !amount.isPercent() ? amount.value().movePointRight(2) : amount.value();
        };
        BigDecimal min = Stream.concat(
                        reach.map(number.present()::subtract).stream(), freedom.min().map(value).stream())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        BigDecimal max = Stream.concat(reach.map(number.present()::add).stream(), freedom.max().map(value).stream())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        BigDecimal step = freedom.step()
                .map(amount -> inShares && amount.value().compareTo(BigDecimal.ONE) >= 0
                        ? amount.value()
                        : value.apply(amount))
                .orElse(BigDecimal.ONE);
        if (min.compareTo(max) > 0) {
            throw new FaultException(
                    at, Fault.BAD_VALUE, "the range of " + Words.quote(number.path()) + " has its min above its max");
        }
        if (min.subtract(number.present())
                        .abs()
                        .max(max.subtract(number.present()).abs())
                        .compareTo(step.multiply(MOST_STEPS))
                > 0) {
            throw new FaultException(at, Fault.LIMIT, "this range is past the limit of 100,000,000 steps");
        }
        return new FreeNumber(number, min, max, step, at);
    }

    /** The fewest steps that it may take; negative for steps down. */
    public int lowest() {
        return min.subtract(number.present())
                .divide(step, 0, RoundingMode.CEILING)
                .intValue();
    }

    public int highest() {
        return max.subtract(number.present())
                .divide(step, 0, RoundingMode.FLOOR)
                .intValue();
    }

    public BigDecimal after(int steps) {
        return number.present().add(step.multiply(BigDecimal.valueOf(steps)));
    }

    /** One step as a share of the range's width, which is how the size of a change is measured. */
    public double stepSize() {
        return step.doubleValue()
                / Math.max(step.doubleValue(), max.subtract(min).doubleValue());
    }

    /** The value after some steps, as the file would have it. */
    public Object written(int steps) {
        return steps == 0 ? number.asWritten() : number.written(after(steps));
    }

    /** The least and the most that it can reach, such as "58 to 96". */
    public String range() {
        return MovableNumber.text(written(lowest())) + " to " + MovableNumber.text(written(highest()));
    }
}
