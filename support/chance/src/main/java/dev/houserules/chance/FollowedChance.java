package dev.houserules.chance;

/** A chance whose draws the solver answers. Every other draw of {@link Chance} is made of these. */
abstract class FollowedChance implements Chance {
    /** What answers a draw that is about to be made. */
    abstract Ways drawing();

    @Override
    public final int below(int bound) {
        return bound <= 1 ? Chance.super.below(bound) : drawing().answer(bound, 0, null);
    }

    @Override
    public final boolean happens(double probability) {
        return (probability > 0 && probability < 1)
                ? drawing().answer(2, probability, null) == 0
                : Chance.super.happens(probability);
    }

    @Override
    public final long nextLong() {
        throw drawing()
                .refuse(
                        UnsolvableException.Reason.CANNOT_FOLLOW,
                        "it calls nextLong, which has too many answers to follow, in the step from");
    }

    /** A fork or a split. Its draws are independent of all others, unless the same step forks twice by one key. */
    static final class Fork extends FollowedChance {
        private final Ways ways;
        private final long path;
        private boolean hasDrawn;

        Fork(Ways ways, long path) {
            this.ways = ways;
            this.path = path;
        }

        @Override
        Ways drawing() {
            if (!hasDrawn) {
                ways.firstDrawFrom(path);
                hasDrawn = true;
            }
            return ways;
        }

        @Override
        public Chance fork(long key) {
            return new Fork(ways, SplitMix64.derive(path, key));
        }

        @Override
        public Chance split() {
            return drawing().split();
        }
    }
}
