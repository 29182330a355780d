package dev.houserules.middleearth;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a {@link Battle} ended. Wounds last, and conditions do not: carry on with the fighters from here. Immutable. */
public final class BattleResult {
    private final Optional<String> winner;
    private final boolean isUndecided;
    private final int rounds;
    private final int strikes;
    private final long work;
    private final List<Fighter> fighters;

    BattleResult(List<String> sides, Fray fray) {
        Field field = fray.field;
        Fighter[] after = new Fighter[field.muster.members.length];
        int side = 0;
        for (int who = 0; who < after.length; who++) {
            after[who] = field.fighter(who);
            side = after[who].isAlive() ? field.muster.members[who].side : side;
        }
        this.winner = field.position[Muster.SIDES_ALIVE] == 1 ? Optional.of(sides.get(side)) : Optional.empty();
        this.isUndecided = field.position[Muster.SIDES_ALIVE] > 1;
        this.rounds = field.round;
        this.strikes = fray.strikes;
        this.work = fray.work;
        this.fighters = Collections.unmodifiableList(Arrays.asList(after));
    }

    /** Returns the only side that has anyone alive; empty if the rounds ran out, or everyone fell. */
    public Optional<String> winner() {
        return winner;
    }

    /** Returns whether the rounds ran out. */
    public boolean isUndecided() {
        return isUndecided;
    }

    /** Returns the rounds that were begun. */
    public int rounds() {
        return rounds;
    }

    /** Returns everyone's blows, misses included. */
    public int strikes() {
        return strikes;
    }

    /** Returns those who fought as they stand afterwards, in listed order. */
    public List<Fighter> fighters() {
        return fighters;
    }

    /** Returns those who fell in it, in listed order. */
    public List<Fighter> fallen() {
        return fighters.stream().filter(fighter -> !fighter.isAlive()).toList();
    }

    /** Returns the upkeeps, the blows and their dice: a measure of work that needs no clock. */
    public long work() {
        return work;
    }

    private List<Object> values() {
        return List.of(winner, rounds, strikes, fighters);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BattleResult that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return winner.map(side -> side + " wins").orElse(isUndecided ? "undecided" : "all fall") + " in round "
                + rounds;
    }
}
