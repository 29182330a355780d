package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Counts one part of a result, over the trials of one thread or over the ends of a solved game. Merging trials is exact, so the
 * threads do not matter.
 */
interface PartTally {
    /** What the results that were tallied are. */
    enum Basis {
        TRIALS,
        /** Of a solved game, with the negligible ones left out. */
        LIKELY_ENDS,
        EVERY_END
    }

    /**
     * What the parts share once every result is tallied.
     *
     * @param names the strings and keys of the setup; each tally adds those that it saw
     * @param tooVaried each tally that passed its limit of names adds its key
     */
    record Totals(Basis basis, long results, Set<String> names, Set<String> tooVaried) {}

    /** The weight is an end's chance, or 1 for a trial. It throws whatever the game's own accessors do. */
    void add(Object value, double weight) throws Throwable;

    /** The other was made from the same shape. */
    void merge(PartTally other);

    /** The value of the fact that {@link ShapeFacts#oddsOf} describes; null if it has none. */
    @Nullable
    Object figures(Totals totals);

    /** Makes empty tallies of a shape, for the thread that has those limits. The shape must have odds. */
    static Function<NameLimits, PartTally> of(Shape shape, String key, boolean isExact) {
        return switch (shape.kind()) {
            case WHOLE, DOUBLE -> limits -> NumberTally.of(shape.kind() == Shape.Kind.DOUBLE, isExact);
            case BOOLEAN -> limits -> new Share();
            case ENUM -> {
                List<Enum<?>> constants = shape.constants();
                yield limits -> new OfEnum(constants);
            }
            case STRING, DICE -> limits -> NamedTally.ofValues(key, limits.of(shape));
            case MAP -> {
                Function<NameLimits, PartTally> entries = of(shape.inner(), key, isExact);
                yield limits -> NamedTally.ofMaps(key, limits.of(shape), () -> entries.apply(limits));
            }
            case OPTIONAL -> of(shape.inner(), key, isExact).andThen(OfOptional::new);
            case RECORD -> RecordTally.Layout.of(shape, isExact)::newTally;
            case LIST -> throw new IllegalArgumentException("a list has no odds");
        };
    }

    /** The share of all results that have each constant. */
    final class OfEnum implements PartTally {
        private final List<Enum<?>> constants;
        private final Share[] shares;

        OfEnum(List<Enum<?>> constants) {
            this.constants = constants;
            this.shares = constants.stream().map(constant -> new Share()).toArray(Share[]::new);
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // An index into the same enum's constants.
        public void add(Object value, double weight) {
            shares[((Enum<?>) value).ordinal()].add(weight);
        }

        @Override
        public void merge(PartTally other) {
            for (int i = 0; i < shares.length; i++) {
                shares[i].merge(((OfEnum) other).shares[i]);
            }
        }

        @Override
        public Object figures(Totals totals) {
            Map<String, Number> chances = new LinkedHashMap<>();
            for (int i = 0; i < shares.length; i++) {
                chances.put(Words.code(constants.get(i)), shares[i].figures(totals));
            }
            return ByName.of(chances);
        }
    }

    /** An empty Optional counts as no value. */
    record OfOptional(PartTally present) implements PartTally {
        @Override
        public void add(Object value, double weight) throws Throwable {
            Optional<?> optional = (Optional<?>) value;
            if (optional.isPresent()) {
                present.add(optional.get(), weight);
            }
        }

        @Override
        public void merge(PartTally other) {
            present.merge(((OfOptional) other).present);
        }

        @Override
        public @Nullable Object figures(Totals totals) {
            return present.figures(totals);
        }
    }
}
