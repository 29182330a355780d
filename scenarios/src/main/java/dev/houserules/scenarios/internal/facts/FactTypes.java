package dev.houserules.scenarios.internal.facts;

import dev.houserules.chance.Dice;
import dev.houserules.scenarios.internal.form.DiceReader;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;

/** The types that games declare their facts with. */
public final class FactTypes {
    public static final FactType<Number> WHOLE = new FactType.Numeric(true);
    public static final FactType<Number> DECIMAL = new FactType.Numeric(false);
    public static final FactType<Number> CHANCE = new FactType.Probability();
    public static final FactType<Boolean> YES_OR_NO = exactly(ValueReaders.YES_OR_NO, value -> value);

    public static final FactType<Dice> DICE =
            new FactType.Word<>(DiceReader.DICE, DiceReader::haveSameOdds, Dice::toString);

    /** Enough to tell results apart, and few enough that 0.1 + 0.2 is 0.3. */
    private static final MathContext DIGITS = new MathContext(15);

    private FactTypes() {}

    /** A {@link #DECIMAL} fact's value, to 15 digits. */
    public static BigDecimal decimal(BigDecimal exact) {
        BigDecimal rounded = exact.round(DIGITS);
        // Double.MAX_VALUE would round up to more than a double can hold.
        return trimmed(
                Double.isFinite(rounded.doubleValue())
                        ? rounded
                        : exact.round(new MathContext(DIGITS.getPrecision(), RoundingMode.DOWN)));
    }

    /** A {@link #DECIMAL} fact's value: rounded, so that a file can write it out. */
    public static BigDecimal rounded(double value, int places) {
        return trimmed(new BigDecimal(value).setScale(places, RoundingMode.HALF_UP));
    }

    /** Without zeros at the end of its decimals. */
    public static BigDecimal trimmed(BigDecimal number) {
        BigDecimal stripped = number.stripTrailingZeros();
        return stripped.setScale(Math.max(0, stripped.scale()), RoundingMode.UNNECESSARY);
    }

    /** A fact that matches an equal value, read as a key's would be. */
    public static <V> FactType<V> exactly(ValueReader<V> reader, Function<V, Object> plain) {
        return new FactType.Word<>(reader, Object::equals, plain);
    }

    public static FactType<String> keyword(List<String> words) {
        return exactly(ValueReaders.keyword(words, word -> word), word -> word);
    }

    /** One of the scenario's own names for some sort of thing, such as "character". */
    public static FactType<String> name(String domain) {
        return new FactType.Name(domain);
    }

    public static <V> FactType<List<V>> list(FactType<V> item) {
        return new FactType.ListOf<>(item);
    }

    public static <V> FactType<ByName<V>> byName(String domain, FactType<V> value) {
        return new FactType.MapOf<>(domain, value);
    }
}
