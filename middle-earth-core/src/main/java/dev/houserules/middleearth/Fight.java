package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkState;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;

/** A {@link Duel} in progress. Mutable, and not thread-safe. */
public final class Fight {
    private final Duel duel;
    private final Chance chance;
    private final boolean stalemate;
    private int firstHealth;
    private int secondHealth;
    private int blows;
    private int criticals;
    private boolean firstsTurn;
    private int blowsLeftInTurn;
    private boolean lastWasCritical;
    private long work;

    Fight(Duel duel, Chance chance) {
        this.duel = duel;
        this.chance = chance;
        this.stalemate = duel.isStalemate();
        this.firstHealth = duel.first().health();
        this.secondHealth = duel.second().health();
        this.firstsTurn = stalemate || firstOpens();
        this.blowsLeftInTurn = (firstsTurn ? duel.ofFirst : duel.ofSecond).blows;
    }

    /** Rolls for initiative, unless the dice cannot change who opens. */
    private boolean firstOpens() {
        Dice first = duel.first().initiative();
        Dice second = duel.second().initiative();
        if (first.min() >= second.max()) {
            return true;
        }
        if (first.max() < second.min()) {
            return false;
        }
        work += first.count() + second.count();
        return first.roll(chance) >= second.roll(chance);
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
        return firstsTurn
                ? new Blow(blows, first(), second(), damage, lastWasCritical, true)
                : new Blow(blows, second(), first(), damage, lastWasCritical, false);
    }

    /** Returns the duel's {@link Duel#first}, as they stand now. */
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
        return new DuelResult(first(), second(), blows, criticals, work);
    }

    /** Strikes a blow, and returns its damage or {@link Attack#MISS}. */
    int advance() {
        if (blowsLeftInTurn == 0) {
            firstsTurn = !firstsTurn;
            blowsLeftInTurn = (firstsTurn ? duel.ofFirst : duel.ofSecond).blows;
        }
        blowsLeftInTurn--;
        blows++;
        Attack attack = firstsTurn ? duel.ofFirst : duel.ofSecond;
        int damage = Attack.MISS;
        lastWasCritical = false;
        if (attack.hits(chance)) {
            damage = rollDamage(attack);
            if (firstsTurn) {
                secondHealth = Math.max(0, secondHealth - damage);
            } else {
                firstHealth = Math.max(0, firstHealth - damage);
            }
        }
        work += 1 + attack.aimingDice;
        Limits.work(work);
        return damage;
    }

    private int rollDamage(Attack attack) {
        if (attack.isCritical(chance)) {
            lastWasCritical = true;
            criticals++;
            work += attack.critDice.count();
            return attack.rollCriticalDamage(chance);
        }
        work += attack.dice.count();
        return attack.rollDamage(chance);
    }
}
