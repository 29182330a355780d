package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tally for each value of a string, or for each key of a map. Past its limit it has no odds, so that memory stays bounded. */
final class NamedTally implements PartTally {
    private final String key;
    private final boolean isOfMaps;
    private final NameLimits.Limit limit;
    private final Supplier<PartTally> newEntry;
    private final Map<String, PartTally> entries = new HashMap<>();

    private NamedTally(String key, boolean isOfMaps, NameLimits.Limit limit, Supplier<PartTally> newEntry) {
        this.key = key;
        this.isOfMaps = isOfMaps;
        this.limit = limit;
        this.newEntry = newEntry;
    }

    static PartTally ofValues(String key, NameLimits.Limit limit) {
        return new NamedTally(key, false, limit, Share::new);
    }

    static PartTally ofMaps(String key, NameLimits.Limit limit, Supplier<PartTally> newEntry) {
        return new NamedTally(key, true, limit, newEntry);
    }

    @Override
    public void add(Object value, double weight) throws Throwable {
        if (!isOfMaps) {
            entry(value.toString()).add(true, weight);
            return;
        }
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            PartTally tally = entry(BadResultException.requireKey(entry.getKey()));
            if (entry.getValue() != null) {
                tally.add(entry.getValue(), weight);
            }
        }
    }

    /** The tally of a name. Past the limit it is a throwaway, which still finds a value that no fact can hold. */
    private PartTally entry(String name) {
        if (limit.isPassed()) {
            return newEntry.get();
        }
        PartTally known = entries.get(name);
        return known != null
                ? known
                : entries.computeIfAbsent(Words.composed(name), added -> {
                    limit.count(entries.size() + 1);
                    return newEntry.get();
                });
    }

    @Override
    public void merge(PartTally other) {
        NamedTally named = (NamedTally) other;
        limit.merge(named.limit);
        named.entries.forEach((name, tally) -> entry(name).merge(tally));
    }

    @Override
    public @Nullable Object figures(Totals totals) {
        if (limit.isPassed()) {
            totals.tooVaried().add(key);
            return null;
        }
        totals.names().addAll(entries.keySet());
        Map<String, @Nullable Object> figures = new TreeMap<>();
        entries.forEach((name, tally) -> figures.put(name, tally.figures(totals)));
        // A name that occurs only elsewhere, such as a player who never won, has the figures of an empty tally.
        Optional<Object> neverSeen = Optional.ofNullable(newEntry.get().figures(totals));
        return new ByName<Object>(
                figures.keySet(),
                name -> figures.containsKey(name)
                        ? Optional.ofNullable(figures.get(name))
                        : neverSeen.filter(unused -> totals.names().contains(name)));
    }
}
