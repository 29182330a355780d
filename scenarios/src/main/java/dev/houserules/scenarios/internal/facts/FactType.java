package dev.houserules.scenarios.internal.facts;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.text.Chances;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The shape of a fact. One declaration gives its JSON, its schema, and what an {@code expect} may say of it. */
public sealed interface FactType<V>
        permits Facts,
                FactType.Numeric,
                FactType.Probability,
                FactType.Word,
                FactType.Name,
                FactType.ListOf,
                FactType.MapOf {
    /** The value as maps, lists, strings, numbers and booleans. */
    Object plain(V value);

    /** The fact under a key or a list index; empty if there is none. */
    default Optional<Fact<?>> part(V value, Object key) {
        return Optional.empty();
    }

    /** The keys of the parts that an empty {@code expect} is filled with. */
    default List<?> mainKeys(V value) {
        return List.of();
    }

    /** Values are integers or BigDecimals, which print the same on any JDK. */
    record Numeric(boolean whole) implements FactType<Number> {
        @Override
        public Object plain(Number number) {
            Number value = Estimate.plain(number);
            return value instanceof Integer small ? Long.valueOf(small) : value;
        }
    }

    record Probability() implements FactType<Number> {
        @Override
        public Object plain(Number chance) {
            return Chances.denoised(chance.doubleValue());
        }
    }

    /** A single value with its own idea of what matches it: any typing of a score sheet matches that sheet. */
    record Word<E, V>(ValueReader<E> reader, BiPredicate<E, V> matches, Function<V, Object> shown)
            implements FactType<V> {
        @Override
        public Object plain(V value) {
            return shown.apply(value);
        }
    }

    record Name(String domain) implements FactType<String> {
        @Override
        public Object plain(String name) {
            return name;
        }
    }

    record ListOf<V>(FactType<V> item) implements FactType<List<V>> {
        /** A view, so that a report of many games never holds them all twice. */
        @Override
        public Object plain(List<V> values) {
            return new AbstractList<@Nullable Object>() {
                @Override
                public @Nullable Object get(int index) {
                    return new Fact<>(item, values.get(index)).plain();
                }

                @Override
                public int size() {
                    return values.size();
                }
            };
        }

        @Override
        public Optional<Fact<?>> part(List<V> values, Object key) {
            return key instanceof Integer index && index >= 0 && index < values.size()
                    ? Optional.of(new Fact<>(item, values.get(index)))
                    : Optional.empty();
        }
    }

    /** Every name is a part here, with or without a value: which names exist is for the scenario to say. */
    record MapOf<V>(String domain, FactType<V> entry) implements FactType<ByName<V>> {
        /** The domain in which every whole number is a name. */
        static final String WHOLE_NUMBERS = "whole number";

        public boolean isByNumber() {
            return domain.equals(WHOLE_NUMBERS);
        }

        @Override
        public Object plain(ByName<V> values) {
            // A view, so that a table of a million pairs is never held whole.
            Function<String, @Nullable Object> plain =
                    name -> values.lookUp().apply(name).map(entry::plain).orElse(null);
            return Maps.<String, @Nullable Object>asMap(ImmutableSet.copyOf(values.listed()), plain::apply);
        }

        @Override
        public Optional<Fact<?>> part(ByName<V> values, Object key) {
            return key instanceof String name && (!isByNumber() || Longs.tryParse(name) != null)
                    ? Optional.of(new Fact<>(entry, values.lookUp().apply(name).orElse(null)))
                    : Optional.empty();
        }

        @Override
        public List<?> mainKeys(ByName<V> values) {
            return List.copyOf(values.listed());
        }
    }
}
