package dev.houserules.chance;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The draws of a game that is played in steps. A seeded stream's fork depends on its key alone, so a step that forks would draw
 * the same numbers every time. Here each step's forks come from a split of their own. Other draws are the stream's.
 */
final class StepChance implements Chance {
    private final Chance stream;
    private @Nullable Chance forks;

    StepChance(Chance stream) {
        this.stream = requireNonNull(stream);
    }

    void beginStep() {
        forks = null;
    }

    @Override
    public Chance fork(long key) {
        if (forks == null) {
            forks = stream.split();
        }
        return forks.fork(key);
    }

    @Override
    public Chance split() {
        return stream.split();
    }

    @Override
    public long nextLong() {
        return stream.nextLong();
    }

    @Override
    public int below(int bound) {
        return stream.below(bound);
    }

    @Override
    public boolean happens(double probability) {
        return stream.happens(probability);
    }
}
