package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Counts one part of a result over the trials of one thread. Merging is exact, so the threads do not matter. */
interface PartTally {
    /**
     * What the parts of one sampling share once it is over.
     *
     * @param names the strings and keys of the setup; each tally adds those that it saw
     * @param tooVaried each tally that passed its limit of names adds its key
     */
    record Totals(long trials, Set<String> names, Set<String> tooVaried) {}

    /** It throws whatever the game's own accessors do. */
    void add(Object value) throws Throwable;

    /** The other was made from the same shape. */
    void merge(PartTally other);

    /** The value of the fact that {@link ShapeFacts#oddsOf} describes; null if it has none. */
    @Nullable
    Object figures(Totals totals);

    /** Makes empty tallies of a shape, for the thread that has those limits. The shape must have odds. */
    static Function<NameLimits, PartTally> of(Shape shape, String key) {
        return switch (shape.kind()) {
            case WHOLE, DOUBLE -> limits -> new NumberTally(shape.kind() == Shape.Kind.DOUBLE);
            case BOOLEAN -> limits -> new OfBoolean();
            case ENUM -> {
                List<Enum<?>> constants = shape.constants();
                yield limits -> new OfEnum(constants);
            }
            case STRING, DICE -> limits -> NamedTally.ofValues(key, limits.of(shape));
            case MAP -> {
                Function<NameLimits, PartTally> entries = of(shape.inner(), key);
                yield limits -> NamedTally.ofMaps(key, limits.of(shape), () -> entries.apply(limits));
            }
            case OPTIONAL -> of(shape.inner(), key).andThen(OfOptional::new);
            case RECORD -> RecordTally.Layout.of(shape)::newTally;
            case LIST -> throw new IllegalArgumentException("a list has no odds");
        };
    }

    /** The share of all trials in which it is true. */
    final class OfBoolean implements PartTally {
        private long times;

        @Override
        public void add(Object value) {
            times += (Boolean) value ? 1 : 0;
        }

        @Override
        public void merge(PartTally other) {
            times += ((OfBoolean) other).times;
        }

        @Override
        public Object figures(Totals totals) {
            return Estimate.ofShare(times, totals.trials());
        }
    }

    /** The share of all trials that have each constant. */
    final class OfEnum implements PartTally {
        private final List<Enum<?>> constants;
        private final long[] times;

        OfEnum(List<Enum<?>> constants) {
            this.constants = constants;
            this.times = new long[constants.size()];
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // An index into the same enum's constants.
        public void add(Object value) {
            times[((Enum<?>) value).ordinal()]++;
        }

        @Override
        public void merge(PartTally other) {
            Arrays.setAll(times, i -> times[i] + ((OfEnum) other).times[i]);
        }

        @Override
        public Object figures(Totals totals) {
            Map<String, Estimate> chances = new LinkedHashMap<>();
            for (int i = 0; i < times.length; i++) {
                chances.put(Words.code(constants.get(i)), Estimate.ofShare(times[i], totals.trials()));
            }
            return ByName.of(chances);
        }
    }

    /** An empty Optional counts as no value. */
    record OfOptional(PartTally present) implements PartTally {
        @Override
        public void add(Object value) throws Throwable {
            Optional<?> optional = (Optional<?>) value;
            if (optional.isPresent()) {
                present.add(optional.get());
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
