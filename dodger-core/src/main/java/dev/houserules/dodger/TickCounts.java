package dev.houserules.dodger;

/** How often each tick occurred. It takes one int for each tick from the earliest to the latest, however many are counted. */
final class TickCounts {
    private int[] counts = new int[0];
    private int first;
    private int size;

    void add(int tick, int times) {
        if (size == 0) {
            first = tick;
        }
        if (tick < first || tick - first >= counts.length) {
            widenTo(tick);
        }
        counts[tick - first] += times;
        size += times;
    }

    /** Leaves some room to spare, so that a slow drift does not copy the counts each time. */
    private void widenTo(int tick) {
        int spare = counts.length / 4;
        int from = tick < first ? Math.max(0, tick - spare) : first;
        int[] wider = new int[(tick < first ? first + counts.length : tick + 1 + spare) - from];
        System.arraycopy(counts, 0, wider, first - from, counts.length);
        counts = wider;
        first = from;
    }

    void addAll(TickCounts other) {
        for (int i = 0; i < other.counts.length; i++) {
            if (other.counts[i] > 0) {
                add(other.first + i, other.counts[i]);
            }
        }
    }

    int size() {
        return size;
    }

    /** By nearest rank, so it is always a tick that occurred. */
    int percentile(double percentile) {
        long below = 0;
        for (int i = 0; i < counts.length; i++) {
            below += counts[i];
            if (below > 0 && below * 100 >= size * percentile) {
                return first + i;
            }
        }
        throw new IllegalStateException("nothing was counted");
    }
}
