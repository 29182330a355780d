package dev.houserules.scenarios.internal.custom;

import dev.houserules.scenarios.internal.play.ByName;
import dev.houserules.scenarios.internal.read.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tally for each value of a string, or for each key of a map. It gives up past 10,000, so that memory stays bounded. */
final class NamedTally implements Tally {
    static final int MOST_NAMES = 10_000;

    private final String key;
    private final boolean isOfMaps;
    private final Supplier<Tally> newEntry;
    private final Map<String, Tally> entries = new HashMap<>();
    private boolean gaveUp;

    private NamedTally(String key, boolean isOfMaps, Supplier<Tally> newEntry) {
        this.key = key;
        this.isOfMaps = isOfMaps;
        this.newEntry = newEntry;
    }

    static Tally ofValues(String key) {
        return new NamedTally(key, false, OfBoolean::new);
    }

    static Tally ofMaps(String key, Supplier<Tally> newEntry) {
        return new NamedTally(key, true, newEntry);
    }

    @Override
    public void add(Object value) throws Throwable {
        if (!isOfMaps) {
            entry(value.toString()).addPrimitive(1);
            return;
        }
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            Tally tally = entry(Crash.name(entry.getKey()));
            if (entry.getValue() != null) {
                tally.add(entry.getValue());
            }
        }
    }

    /** After giving up, each is a new one that is thrown away. */
    private Tally entry(String name) {
        Tally known = entries.get(name);
        if (known != null) {
            return known;
        }
        Tally made = gaveUp ? newEntry.get() : entries.computeIfAbsent(Words.composed(name), added -> newEntry.get());
        if (entries.size() > MOST_NAMES) {
            giveUp();
        }
        return made;
    }

    private void giveUp() {
        gaveUp = true;
        entries.clear();
    }

    @Override
    public void merge(Tally other) {
        NamedTally named = (NamedTally) other;
        if (named.gaveUp) {
            giveUp();
        }
        named.entries.forEach((name, tally) -> entry(name).merge(tally));
    }

    @Override
    public @Nullable Object figures(Totals totals) {
        if (gaveUp) {
            totals.tooVaried().add(key);
            return null;
        }
        totals.names().addAll(entries.keySet());
        Map<String, @Nullable Object> figures = new TreeMap<>();
        entries.forEach((name, tally) -> figures.put(name, tally.figures(totals)));
        // One who never won still has a chance, near 0.
        Optional<Object> neverSeen = Optional.ofNullable(newEntry.get().figures(totals));
        return new ByName<Object>(
                figures.keySet(),
                name -> figures.containsKey(name)
                        ? Optional.ofNullable(figures.get(name))
                        : neverSeen.filter(unused -> totals.names().contains(name)));
    }
}
