package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Species;
import dev.houserules.middleearth.SpeciesAttack;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The engine's values as a file would write them. */
public final class WrittenValues {
    private WrittenValues() {}

    /** It is empty for a value that is not set. */
    static Optional<Object> of(Object value) {
        return value instanceof Optional<?> optional ? optional.map(WrittenValues::plain) : Optional.of(plain(value));
    }

    public static String percent(double share) {
        return FactTypes.rounded(100 * share, 10).toPlainString() + "%";
    }

    private static Object plain(Object value) {
        if (value instanceof Dice dice) {
            return dice.count() == 0 ? dice.min() : dice.toString();
        }
        if (value instanceof Species.Study study) {
            return ImmutableMap.of("attack", study.attack(), "defense", study.defense());
        }
        if (value instanceof Species.Heals heals) {
            return heals.times() == TraitReaders.UNLIMITED
                    ? Map.of("below", percent(heals.below()))
                    : ImmutableMap.of("below", percent(heals.below()), "times", heals.times());
        }
        if (value instanceof SpeciesAttack attack) {
            return AttackTraits.valuesOf(attack);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(WrittenValues::plain).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            map.forEach((key, each) ->
                    entries.put(key instanceof Condition condition ? condition.name() : key, plain(each)));
            return entries;
        }
        if (value instanceof Enum<?> keyword) {
            return Words.code(keyword);
        }
        return value instanceof Double share ? percent(share) : value;
    }
}
