package dev.houserules.chance;

/** Steele, Lea and Flood's generator. Stored scenarios depend on every constant here. */
final class SplitMix64 implements Chance {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    /** Multiplying by this undoes multiplying by GAMMA, modulo 2 to the 64th. */
    private static final long GAMMA_INVERSE = 0xf1de83e19937733dL;

    private final long seed;
    private long state;

    SplitMix64(long seed) {
        this(seed, 0);
    }

    SplitMix64(long seed, long draws) {
        this.seed = seed;
        this.state = seed + draws * GAMMA;
    }

    SavedChance save() {
        return new SavedChance(seed, (state - seed) * GAMMA_INVERSE);
    }

    /** Mixes the seed first, so that seeds such as 1 and 2 do not give the same forks. */
    static long derive(long seed, long key) {
        return mix(mix(seed + GAMMA) + (key + 1) * GAMMA);
    }

    @Override
    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    @Override
    public Chance fork(long key) {
        return new SplitMix64(derive(seed, key));
    }

    @Override
    public Chance split() {
        return new SplitMix64(nextLong());
    }

    private static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
