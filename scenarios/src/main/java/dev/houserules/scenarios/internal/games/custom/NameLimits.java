package dev.houserules.scenarios.internal.games.custom;

import java.util.IdentityHashMap;

/**
 * Bounds the names that one thread's tallies keep. A string or a map inside another map has a tally under each outer key, so
 * those tallies share one limit too. Otherwise memory would grow with the trials until every one of them was full.
 */
final class NameLimits {
    static final int MOST_IN_ONE = 10_000;
    static final int MOST_IN_ALL = 100_000;

    /** The limit of one string or map of the result. Once passed it stays passed, whatever order the names came in. */
    static final class Limit {
        private int inAll;
        private boolean isPassed;

        /** Counts a new name, which has brought its own tally to this many. */
        void count(int inOne) {
            inAll++;
            isPassed |= inOne > MOST_IN_ONE || inAll > MOST_IN_ALL;
        }

        void merge(Limit other) {
            isPassed |= other.isPassed;
        }

        boolean isPassed() {
            return isPassed;
        }
    }

    // By identity, since two components of the same type have equal shapes.
    private final IdentityHashMap<Shape, Limit> limits = new IdentityHashMap<>();

    Limit of(Shape shape) {
        return limits.computeIfAbsent(shape, first -> new Limit());
    }
}
