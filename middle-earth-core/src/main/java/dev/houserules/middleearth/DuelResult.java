package dev.houserules.middleearth;

import java.util.Optional;

/** How a {@link Duel} ended. Wounds last: carry on with the fighters from here. */
public final class DuelResult {
    private final Fighter first;
    private final Fighter second;
    private final int strikes;
    private final long work;

    DuelResult(Fighter first, Fighter second, int strikes, long work) {
        this.first = first;
        this.second = second;
        this.strikes = strikes;
        this.work = work;
    }

    /** Returns the one who struck first, afterwards. */
    public Fighter first() {
        return first;
    }

    /** Returns the other, afterwards. */
    public Fighter second() {
        return second;
    }

    /** Returns the survivor; empty in a stalemate. */
    public Optional<Fighter> winner() {
        return isStalemate() ? Optional.empty() : Optional.of(first.isAlive() ? first : second);
    }

    /** Returns the one who died; empty in a stalemate. */
    public Optional<Fighter> loser() {
        return isStalemate() ? Optional.empty() : Optional.of(first.isAlive() ? second : first);
    }

    /** Returns whether neither could hurt the other. */
    public boolean isStalemate() {
        return strikes == 0;
    }

    /** Returns both sides' blows, misses included. */
    public int strikes() {
        return strikes;
    }

    /** Returns the blows plus the dice of each hit: a measure of work that needs no clock. */
    public long work() {
        return work;
    }

    @Override
    public String toString() {
        return winner().map(winner -> winner + " wins after " + strikes + " blows")
                .orElse("stalemate");
    }
}
