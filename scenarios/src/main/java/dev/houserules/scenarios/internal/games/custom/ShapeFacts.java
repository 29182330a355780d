package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The facts of a result's shape, in one play and under {@code odds}. The value of a record is a map by key. */
final class ShapeFacts {
    /** The domain of names for the keys of one result's maps. Which keys there are is known only after playing. */
    static final String KEY = "key";

    /** The domain of names for the strings and keys under {@code odds}. */
    static final String NAME = "name";

    static final String TRIALS = "trials";
    static final String METHOD = "method";

    private ShapeFacts() {}

    static Facts<Map<String, ?>> ofOnePlay(Shape result, String noun) {
        return record(result, noun, (shape, key) -> Optional.of(ofValue(shape, key)));
    }

    static Facts<Map<String, ?>> ofOdds(Shape result) {
        Facts<Map<String, ?>> facts = with(record(result, "the odds", ShapeFacts::oddsOf), TRIALS, FactTypes.WHOLE);
        return hasMethodFact(result)
                ? with(facts, METHOD, OddsMethod.FACT).describingMethod(TRIALS, METHOD)
                : facts.describingMethod(TRIALS);
    }

    /** A result's own component of that name comes first. */
    static boolean hasMethodFact(Shape result) {
        return result.parts().stream().noneMatch(part -> Words.fold(part.key()).equals(METHOD));
    }

    /** The domain of the names of an enum's constants. */
    static String constantsOf(Shape choice) {
        return choice.type().getName();
    }

    private static FactType<?> ofValue(Shape shape, String key) {
        return switch (shape.kind()) {
            case WHOLE -> FactTypes.WHOLE;
            case DOUBLE -> FactTypes.DECIMAL;
            case BOOLEAN -> FactTypes.YES_OR_NO;
            case STRING -> FactTypes.exactly(RecordReader.STRING.map(Words::composed), text -> text);
            case DICE -> FactTypes.DICE;
            case ENUM -> FactTypes.exactly(ValueReaders.keyword(shape.constants(), Words::code), Words::code);
            case LIST -> FactTypes.list(ofValue(shape.inner(), key));
            case MAP -> FactTypes.byName(KEY, ofValue(shape.inner(), key));
            case OPTIONAL -> ofValue(shape.inner(), key);
            case RECORD -> ofOnePlay(shape, Words.quote(key)).qualified();
        };
    }

    /** Empty for a list, which has no odds, and for what holds nothing but lists. */
    static Optional<FactType<?>> oddsOf(Shape shape, String key) {
        return switch (shape.kind()) {
            case WHOLE -> Optional.of(Distribution.facts(key));
            case DOUBLE -> Optional.of(Distribution.factsOfDecimals(key));
            case BOOLEAN -> Optional.of(FactTypes.CHANCE);
            case STRING, DICE -> Optional.of(FactTypes.byName(NAME, FactTypes.CHANCE));
            case ENUM -> Optional.of(FactTypes.byName(constantsOf(shape), FactTypes.CHANCE));
            case LIST -> Optional.empty();
            case MAP -> oddsOf(shape.inner(), key).map(entry -> FactTypes.byName(NAME, entry));
            case OPTIONAL -> oddsOf(shape.inner(), key);
            case RECORD ->
                Optional.of(record(shape, Words.quote(key), ShapeFacts::oddsOf))
                        .filter(facts -> !facts.members().isEmpty())
                        .map(Facts::qualified);
        };
    }

    private static Facts<Map<String, ?>> record(
            Shape shape, String noun, BiFunction<Shape, String, Optional<FactType<?>>> types) {
        Facts<Map<String, ?>> facts = Facts.of(noun);
        for (Shape.Part part : shape.parts()) {
            Optional<FactType<?>> type = types.apply(part.shape(), part.key());
            if (type.isPresent()) {
                facts = with(facts, part.key(), type.get());
            }
        }
        return facts;
    }

    @SuppressWarnings("unchecked") // The value and its type are made from the same shape.
    private static <V> Facts<Map<String, ?>> with(Facts<Map<String, ?>> facts, String key, FactType<V> type) {
        return facts.withOptional(key, type, values -> Optional.ofNullable((V) values.get(key)));
    }
}
