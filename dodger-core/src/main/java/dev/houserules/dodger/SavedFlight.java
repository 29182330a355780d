package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.houserules.chance.Chance;
import java.util.List;
import java.util.Map;

/**
 * A {@link Flight} between two ticks, with its plan, as plain values which a library such as Jackson can store with no annotations.
 *
 * <pre>{@code
 * SavedFlight saved = SavedFlight.of(flight);
 * saved.restore().tick(Keys.UP);
 * }</pre>
 *
 * @param version of the stored form, which is 1
 * @param values the numbers under each name, such as {@code ticks}
 */
public record SavedFlight(int version, Map<String, List<Long>> values) {
    /** Copies the values, and refuses an unknown version with an {@link IllegalArgumentException}. */
    public SavedFlight {
        if (version != 1) {
            throw new IllegalArgumentException(
                    "this saved flight has version " + version + ", and this release reads only version 1");
        }
        values = ImmutableMap.copyOf(
                Maps.transformValues(requireNonNull(values, "a saved flight needs its values"), List::copyOf));
    }

    /**
     * Saves a flight, complete or not.
     *
     * @throws IllegalArgumentException unless it was started with a {@linkplain Chance#seeded seeded} chance
     */
    public static SavedFlight of(Flight flight) {
        FlightValues to = new FlightValues(Map.of());
        flight.save(to);
        return new SavedFlight(1, to.all);
    }

    /**
     * Returns a new flight that goes on as the saved one would.
     *
     * @throws IllegalArgumentException if a value is missing, unknown or out of range
     */
    public Flight restore() {
        FlightValues from = new FlightValues(values);
        Flight flight = new Flight(from);
        checkArgument(from.all.isEmpty(), "the saved values %s are unknown", from.all.keySet());
        return flight;
    }
}
