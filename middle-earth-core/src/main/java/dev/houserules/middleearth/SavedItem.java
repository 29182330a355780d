package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * An {@link Item}, with its parts or gems, as plain values, which a library such as Jackson can store with no annotations.
 * It needs no {@link Catalogue} to be restored.
 *
 * @param version of the stored form, which is 1
 * @param values each value under its path, such as {@code parts.0.attack}
 */
public record SavedItem(int version, Map<String, String> values) {
    /** Copies the values, and refuses an unknown version with an {@link IllegalArgumentException}. */
    public SavedItem {
        if (version != 1) {
            throw new IllegalArgumentException(
                    "this saved item has version " + version + ", and this release reads only version 1");
        }
        values = ImmutableMap.copyOf(requireNonNull(values, "a saved item needs its values"));
    }

    /**
     * Saves one that carries no {@link Effect} of your own.
     *
     * @throws IllegalArgumentException if it carries one
     */
    public static SavedItem of(Item item) {
        return of(item, Map.of());
    }

    /**
     * Saves one whose effects are among these. An effect is code, so only its name is stored.
     *
     * @throws IllegalArgumentException if it carries an effect that equals none of them
     */
    public static SavedItem of(Item item, Map<String, ? extends Effect> effects) {
        SavedItem saved = new SavedItem(1, SavedValues.write(item, effects, ItemValues::write));
        checkArgument(saved.restore(effects).equals(item), "%s cannot be saved exactly", item);
        return saved;
    }

    /**
     * Returns an equal item.
     *
     * @throws IllegalArgumentException if a value is missing, unknown or wrong, or names an effect
     */
    public Item restore() {
        return restore(Map.of());
    }

    /** As {@link #restore()}, with the effect that each name stands for. */
    public Item restore(Map<String, ? extends Effect> effects) {
        return SavedValues.read(values, effects, ItemValues::item);
    }
}
