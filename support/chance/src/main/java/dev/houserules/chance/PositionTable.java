package dev.houserules.chance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the vertex of a position. A record of small numbers shares its hash code with many others, and {@code HashMap} searches
 * such a bucket by reflection, which makes a solve take twice as long as with these plain chains.
 */
final class PositionTable<P> {
    private static final class Entry<P> {
        final P position;
        final int hash;
        final Vertex vertex;

        @Nullable
        Entry<P> next;

        Entry(P position, Vertex vertex) {
            this.position = position;
            this.hash = position.hashCode();
            this.vertex = vertex;
        }
    }

    private final List<Entry<P>> entries = new ArrayList<>();
    private List<@Nullable Entry<P>> buckets = new ArrayList<>(Collections.nCopies(64, null));

    P position(Vertex vertex) {
        return entries.get(vertex.number).position;
    }

    @Nullable
    Vertex find(P position) {
        int hash = position.hashCode();
        for (Entry<P> entry = buckets.get(bucket(hash)); entry != null; entry = entry.next) {
            if (entry.hash == hash && entry.position.equals(position)) {
                return entry.vertex;
            }
        }
        return null;
    }

    /** Vertices are added in the order of their numbers. */
    void add(P position, Vertex vertex) {
        if (entries.size() == buckets.size()) {
            buckets = new ArrayList<>(Collections.nCopies(4 * entries.size(), null));
            entries.forEach(this::link);
        }
        entries.add(new Entry<>(position, vertex));
        link(entries.get(vertex.number));
    }

    private void link(Entry<P> entry) {
        entry.next = buckets.set(bucket(entry.hash), entry);
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (buckets.size() - 1);
    }
}
