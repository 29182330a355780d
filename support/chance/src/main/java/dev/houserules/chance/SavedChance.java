package dev.houserules.chance;

/**
 * How far a {@linkplain Chance#seeded seeded} stream has got, as two numbers that a saved game can hold.
 *
 * @param seed the stream's own seed; a fork or a split has one too
 * @param draws how many times it has given 64 bits
 */
public record SavedChance(long seed, long draws) {
    /** Checks that the number of draws is not negative. */
    public SavedChance {
        if (draws < 0) {
            throw new IllegalArgumentException("the number of draws is 0 or more, not " + draws);
        }
    }

    /**
     * Saves a seeded stream, or a fork or a split of one. Each is a stream of its own, so save each that you draw from.
     *
     * @throws IllegalArgumentException for any other {@code Chance}, whose state cannot be read
     */
    public static SavedChance of(Chance chance) {
        if (chance instanceof SplitMix64 seeded) {
            return seeded.save();
        }
        throw new IllegalArgumentException("only a Chance that comes from Chance.seeded can be saved");
    }

    /** Returns a new stream that goes on with the same draws and the same forks. */
    public Chance restore() {
        return new SplitMix64(seed, draws);
    }
}
