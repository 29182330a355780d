package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to write in a file so that a failed comparison passes, or why the file must stay as it is. */
public sealed interface Correction {
    /** The value is maps, lists, strings, numbers, booleans or null. */
    record Write(List<Object> path, @Nullable Object value) implements Correction {}

    record Keep(String why) implements Correction {
        private static final Keep WILDCARD = new Keep("a `*` stands for many values");
    }

    static Correction of(Comparison failed, Document document) {
        Expectation expected = failed.expected();
        List<Object> factPath = failed.path();
        if (!factPath.isEmpty() && factPath.get(factPath.size() - 1).equals(Facts.ERROR)) {
            return new Keep("a change in what the rules refuse is for you to judge");
        }
        if (failed.isUnderWildcard()) {
            return Keep.WILDCARD;
        }
        Optional<List<Object>> path = document.pathOf(expected.at());
        Optional<String> why = whyKept(expected, document)
                .or(() -> path.isEmpty() ? Optional.of("it comes from a table") : Optional.empty())
                .or(() -> isSampled(failed.actual())
                        ? Optional.of("it is a sampled figure; expect a range")
                        : Optional.empty());
        if (why.isPresent()) {
            return new Keep(why.get());
        }
        Object value = written(failed.actual(), expected);
        return isEmptyMap(value) ? new Keep("there are no facts to write here") : new Write(path.orElseThrow(), value);
    }

    private static Optional<String> whyKept(Expectation expected, Document document) {
        if (expected instanceof NumberExpectation number && number.isRange()) {
            return Optional.of("a range is your choice, not a value");
        }
        if (expected instanceof Expectation.Parts map && map.wildcard().isPresent()) {
            return Optional.of(Keep.WILDCARD.why());
        }
        if (expected.at().isAliased()) {
            return Optional.of("it comes through an alias");
        }
        if (document.isShared(expected.at())) {
            return Optional.of("an alias uses it too");
        }
        Stream<Expectation> inside = expected instanceof Expectation.Items list
                ? list.items().stream()
                : expected instanceof Expectation.Parts map
                        ? map.parts().stream().map(Expectation.Part::expectation)
                        : Stream.of();
        return inside.flatMap(part -> whyKept(part, document).stream()).findFirst();
    }

    private static boolean isSampled(Fact<?> fact) {
        return fact.value() instanceof Estimate
                || fact.mainKeys().stream()
                        .anyMatch(key ->
                                fact.part(key).filter(Correction::isSampled).isPresent());
    }

    /** A thing with facts of its own is written as its main ones. */
    private static @Nullable Object written(Fact<?> fact, Expectation replaced) {
        if (fact.value() instanceof Number chance && fact.type() instanceof FactType.Probability) {
            return ExpectedChance.written(chance.doubleValue(), replaced);
        }
        if (fact.value() instanceof List<?> list) {
            return IntStream.range(0, list.size())
                    .mapToObj(i -> written(fact.part(i).orElseThrow(), replaced))
                    .toList();
        }
        if (fact.value() == null || !(fact.type() instanceof Facts || fact.type() instanceof FactType.MapOf)) {
            return fact.plain();
        }
        Map<String, Object> parts = new LinkedHashMap<>();
        for (Object key : fact.mainKeys()) {
            Object part = written(fact.part(key).orElseThrow(), replaced);
            if (part != null && !isEmptyMap(part)) {
                parts.put(key.toString(), part);
            }
        }
        return parts;
    }

    private static boolean isEmptyMap(@Nullable Object value) {
        return value instanceof Map<?, ?> map && map.isEmpty();
    }
}
