package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkState;

import dev.houserules.chance.Chance;

/** A {@link Duel} in progress. Mutable, and not thread-safe. */
public final class Fight {
    private final Duel duel;
    private final Chance chance;
    private final boolean stalemate;
    private int firstHealth;
    private int secondHealth;
    private int blows;
    private long work;

    Fight(Duel duel, Chance chance) {
        this.duel = duel;
        this.chance = chance;
        this.stalemate = duel.isStalemate();
        this.firstHealth = duel.first().health();
        this.secondHealth = duel.second().health();
    }

    /** Returns whether one is dead, or it is a stalemate. */
    public boolean isComplete() {
        return stalemate || firstHealth == 0 || secondHealth == 0;
    }

    /**
     * Strikes the next blow.
     *
     * @throws IllegalStateException if the fight is over
     * @throws IllegalStepException past 200,000,000 blows and dice
     */
    public Blow strike() {
        checkState(!isComplete(), "the fight is over");
        int damage = advance();
        return blows % 2 == 1 ? new Blow(blows, first(), second(), damage) : new Blow(blows, second(), first(), damage);
    }

    /** Returns the one who struck first, as they stand now. */
    public Fighter first() {
        return duel.first().withHealth(firstHealth);
    }

    /** Returns the other, as they stand now. */
    public Fighter second() {
        return duel.second().withHealth(secondHealth);
    }

    /**
     * Returns how it ended.
     *
     * @throws IllegalStateException if it has not
     */
    public DuelResult result() {
        checkState(isComplete(), "the fight is not over");
        return new DuelResult(first(), second(), blows, work);
    }

    int advance() {
        boolean byFirst = (blows++ & 1) == 0;
        Attack attack = byFirst ? duel.ofFirst : duel.ofSecond;
        int damage = attack.strike(chance);
        if (damage != Attack.MISS) {
            work += attack.dice.count();
            if (byFirst) {
                secondHealth = Math.max(0, secondHealth - damage);
            } else {
                firstHealth = Math.max(0, firstHealth - damage);
            }
        }
        Limits.work(++work);
        return damage;
    }
}
