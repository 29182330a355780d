package dev.houserules.chance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A source of random draws.
 *
 * <pre>{@code
 * Chance chance = Chance.seeded(7);
 * int roll = chance.between(1, 6);
 * boolean hit = chance.happens(0.75);
 * }</pre>
 *
 * <p>{@link #seeded} gives one whose draws are fixed for ever. To use your own generator, wrap it with {@link #of},
 * or implement {@link #nextLong}. A draw with only one possible outcome takes no bits.
 *
 * @see Dice
 * @see Solver
 * @see SavedChance
 */
public interface Chance {
    /** Returns a SplitMix64 stream, for use by one thread at a time. */
    static Chance seeded(long seed) {
        return new SplitMix64(seed);
    }

    /**
     * Returns draws made from one of the JDK's generators. It has no forks: every part of a game shares it. Android API
     * 26 lacks the interface, so there write {@code Chance chance = random::nextLong}.
     */
    @NotOnAndroid
    static Chance of(RandomGenerator generator) {
        return generator::nextLong;
    }

    /** Returns the seed of one trial of many. It depends on nothing else, so trials can run in any order. */
    static long trialSeed(long seed, long trial) {
        return SplitMix64.derive(seed, trial);
    }

    /** Returns 64 evenly distributed bits. */
    long nextLong();

    /**
     * Returns the stream for one part of a game, so that adding a part does not re-roll the others. For a seeded
     * stream it depends on the seed and the key alone, not on earlier draws. By default it is this stream.
     */
    default Chance fork(long key) {
        return this;
    }

    /**
     * Returns a stream for a whole new game. A seeded stream spends a draw on it, so each call gives another. By default
     * it is this stream.
     */
    default Chance split() {
        return this;
    }

    /** Returns the stream for a named part of a game, as {@link #fork(long)} does for a numbered one. */
    default Chance fork(String label) {
        long fnv = 0xcbf29ce484222325L;
        for (int i = 0; i < label.length(); i++) {
            fnv = (fnv ^ label.charAt(i)) * 0x100000001b3L;
        }
        return fork(fnv);
    }

    /** Draws evenly from 0 up to, but not including, a positive bound. */
    default int below(int bound) {
        if (bound <= 1) {
            if (bound == 1) {
                return 0;
            }
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        // Lemire's method: multiply, and reject the few products that would make low results likelier.
        long product = (nextLong() >>> 32) * bound;
        return (int) (((product & 0xffffffffL) >= bound ? product : unbiased(product, bound)) >>> 32);
    }

    /** The cap is for a test's stub that always gives the same bits; a real generator never reaches it. */
    private long unbiased(long first, int bound) {
        long product = first;
        for (int rejected = 0; rejected < 64 && (product & 0xffffffffL) < (1L << 32) % bound; rejected++) {
            product = (nextLong() >>> 32) * bound;
        }
        return product;
    }

    /** Draws evenly from a range, both ends included. */
    default int between(int min, int max) {
        long size = (long) max - min + 1;
        if (size < 1 || size > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("cannot draw from " + min + " to " + max);
        }
        return min + below((int) size);
    }

    /** Returns true with a probability from 0 to 1. */
    default boolean happens(double probability) {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("a probability is from 0 to 1, not " + probability);
        }
        return probability == 1 || (probability > 0 && (nextLong() >>> 11) * 0x1p-53 < probability);
    }

    /** Draws from different positions of a list. Every selection, and every order of it, is equally likely. */
    default <T> List<T> pick(List<? extends T> from, int count) {
        if (count < 0 || count > from.size()) {
            throw new IllegalArgumentException("cannot pick " + count + " of " + from.size());
        }
        List<T> deck = new ArrayList<>(from);
        for (int i = 0; i < count; i++) {
            Collections.swap(deck, i, i + below(deck.size() - i));
        }
        return Collections.unmodifiableList(deck.subList(0, count));
    }

    /** Returns a copy of a list in a random order. */
    default <T> List<T> shuffle(List<? extends T> list) {
        return pick(list, list.size());
    }
}
