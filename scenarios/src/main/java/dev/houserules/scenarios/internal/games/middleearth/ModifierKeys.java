package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.middleearth.Modifiers;
import dev.houserules.scenarios.internal.form.DiceReader;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys by which an item or a gem changes its holder, beyond attack and defence. */
final class ModifierKeys {
    /** A key, and the value of {@link Modifiers} that it sets. */
    private record Setter<V>(Key<V> key, BiFunction<Modifiers, V, Modifiers> with) {
        Modifiers apply(Modifiers before, Definition<?> entry) {
            return entry.mapWith(key)
                    .get(key)
                    .map(value -> with.apply(before, value))
                    .orElse(before);
        }
    }

    private static final List<Setter<?>> SETTERS = List.of(
            new Setter<>(
                    Key.of("health", TraitReaders.SIGNED, "Added to the holder's full health."), Modifiers::withHealth),
            new Setter<>(
                    Key.of("hit-chance", TraitReaders.POINTS, "Percentage points added, such as -10%."),
                    Modifiers::withHitChance),
            new Setter<>(
                    Key.of("crit-chance", TraitReaders.POINTS, "Percentage points added, such as 5%."),
                    Modifiers::withCritChance),
            new Setter<>(Key.of("to-hit", DiceReader.DICE, "Added to the holder's to-hit roll."), Modifiers::withToHit),
            new Setter<>(
                    Key.of("evasion", DiceReader.DICE, "Added to the holder's evasion roll."), Modifiers::withEvasion),
            new Setter<>(
                    Key.of("blows", ValueReaders.whole(-20, 20), "Added to the holder's blows in each turn."),
                    Modifiers::withBlows),
            new Setter<>(
                    Key.of("initiative", DiceReader.DICE, "Added to the holder's initiative roll."),
                    Modifiers::withInitiative));

    private ModifierKeys() {}

    static Stream<Key<?>> keys() {
        return SETTERS.stream().map(Setter::key);
    }

    static Form addTo(String noun, Form form) {
        return form.plus(noun, keys().toArray(Key<?>[]::new));
    }

    /** Those of the built-in entry that it copies, if any, with each written key in its place. */
    static <T> Modifiers read(Definition<T> entry, Function<T, Modifiers> ofBuiltIn) {
        Modifiers modifiers = entry.builtIn().map(ofBuiltIn).orElse(Modifiers.NONE);
        for (Setter<?> setter : SETTERS) {
            modifiers = setter.apply(modifiers, entry);
        }
        return modifiers;
    }
}
