package dev.houserules.middleearth;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a {@link Duel} ended. Wounds last: carry on with the fighters from here. */
public final class DuelResult {
    private final Fighter first;
    private final Fighter second;
    private final int blows;
    private final int criticals;
    private final long work;

    DuelResult(Fighter first, Fighter second, int blows, int criticals, long work) {
        this.first = first;
        this.second = second;
        this.blows = blows;
        this.criticals = criticals;
        this.work = work;
    }

    /** Returns the duel's {@link Duel#first} afterwards, whoever won the initiative. */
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

    /** Returns whether nobody won: neither could hurt the other, the rounds ran out, or an effect felled both at once. */
    public boolean isStalemate() {
        return first.isAlive() == second.isAlive();
    }

    /** Returns both sides' blows, misses included. */
    public int blows() {
        return blows;
    }

    /** Returns both sides' critical hits. */
    public int criticals() {
        return criticals;
    }

    /** Returns the blows plus the dice of every roll: a measure of work that needs no clock. */
    public long work() {
        return work;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DuelResult that
                && first.equals(that.first)
                && second.equals(that.second)
                && blows == that.blows
                && criticals == that.criticals;
    }

    @Override
    public int hashCode() {
        return Objects.hash(first, second, blows);
    }

    @Override
    public String toString() {
        return winner().map(winner -> winner + " wins after " + blows + " blows")
                .orElse("stalemate");
    }
}
