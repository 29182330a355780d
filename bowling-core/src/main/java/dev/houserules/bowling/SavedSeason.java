package dev.houserules.bowling;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A {@link Season}'s rules and sheets as plain values, which a library such as Jackson can store with no annotations.
 *
 * <pre>{@code
 * SavedSeason saved = SavedSeason.of(season);
 * Season later = saved.toBuilder().add(2, 1, LineUpEntry.bowled("Ana", 180)).build();
 * }</pre>
 *
 * @param version of the stored form, which is 1
 * @param rows the rules, and then one row for each thing that the builder was told
 */
public record SavedSeason(int version, List<Map<String, String>> rows) {
    /** Copies the rows, and refuses an unknown version with an {@link IllegalArgumentException}. */
    public SavedSeason {
        if (version != 1) {
            throw new IllegalArgumentException(
                    "this saved season has version " + version + ", and this release reads only version 1");
        }
        rows = List.copyOf(requireNonNull(rows, "a saved season needs its rows").stream()
                .map(row -> Collections.unmodifiableMap(new LinkedHashMap<>(row)))
                .collect(Collectors.toList()));
    }

    /** Saves a season, with any matches and lanes of weeks that are still to be bowled. */
    public static SavedSeason of(Season season) {
        return new SavedSeason(1, SeasonRows.write(season.rules(), season.sheets));
    }

    /**
     * Returns an equal season.
     *
     * @throws IllegalArgumentException naming the first row that cannot be read
     */
    public Season restore() {
        return toBuilder().build();
    }

    /**
     * Returns a builder that holds the sheets so far, to add more to.
     *
     * @throws IllegalArgumentException naming the first row that cannot be read
     */
    public SeasonBuilder toBuilder() {
        return SeasonRows.read(rows);
    }
}
