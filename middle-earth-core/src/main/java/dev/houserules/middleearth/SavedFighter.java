package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * A {@link Fighter}, with its wounds, items and species, as plain values, which a library such as Jackson can store with no annotations.
 * It needs no {@link Catalogue} to be restored.
 *
 * @param version of the stored form, which is 1
 * @param values each value under its path, such as {@code species.health}
 */
public record SavedFighter(int version, Map<String, String> values) {
    /** Copies the values, and refuses an unknown version with an {@link IllegalArgumentException}. */
    public SavedFighter {
        if (version != 1) {
            throw new IllegalArgumentException(
                    "this saved fighter has version " + version + ", and this release reads only version 1");
        }
        values = ImmutableMap.copyOf(requireNonNull(values, "a saved fighter needs its values"));
    }

    /**
     * Saves one that carries no {@link Effect} of your own.
     *
     * @throws IllegalArgumentException if it carries one
     */
    public static SavedFighter of(Fighter fighter) {
        return of(fighter, Map.of());
    }

    /**
     * Saves one whose effects are among these. An effect is code, so only its name is stored.
     *
     * @throws IllegalArgumentException if it carries an effect that equals none of them
     */
    public static SavedFighter of(Fighter fighter, Map<String, ? extends Effect> effects) {
        SavedFighter saved = new SavedFighter(1, SavedValues.write(fighter, effects, FighterValues::write));
        checkArgument(saved.restore(effects).equals(fighter), "%s cannot be saved exactly", fighter);
        return saved;
    }

    /**
     * Returns an equal fighter.
     *
     * @throws IllegalArgumentException if a value is missing, unknown or wrong, or names an effect
     */
    public Fighter restore() {
        return restore(Map.of());
    }

    /** As {@link #restore()}, with the effect that each name stands for. */
    public Fighter restore(Map<String, ? extends Effect> effects) {
        return SavedValues.read(values, effects, FighterValues::fighter);
    }
}
