package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkState;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link Duel} in progress. Mutable, and not thread-safe. */
public final class Fight {
    private final Duel duel;
    private final Chance chance;

    /** Plays a duel that is not plain. A plain one is played here, without a battle's setting up, which is several times as fast. */
    private final @Nullable Fray fray;

    private boolean stalemate;
    private int firstHealth;
    private int secondHealth;
    private int blows;
    private int criticals;
    private boolean firstsTurn;
    private int blowsLeftInTurn;
    private boolean lastWasCritical;
    private long work;

    Fight(Duel duel, Chance chance, @Nullable Consumer<BattleEvent> listener) {
        this.duel = duel;
        this.chance = chance;
        this.stalemate = duel.isStalemate();
        this.firstHealth = duel.first().health();
        this.secondHealth = duel.second().health();
        if (stalemate || duel.isPlain()) {
            this.fray = null;
            this.firstsTurn = stalemate || firstOpens();
            this.blowsLeftInTurn = (firstsTurn ? duel.ofFirst : duel.ofSecond).blows;
        } else {
            Muster muster = duel.asBattle().muster(false);
            this.fray = new Fray(muster, muster.start(), chance, listener);
            playToNextBlow(fray);
        }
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
        if (fray == null) {
            return blow(strikePlainly());
        }
        Blow blow = blow(strikeIn(fray));
        playToNextBlow(fray);
        return blow;
    }

    private Blow blow(int damage) {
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

    /** Strikes a blow that nobody is told of. */
    void advance() {
        if (fray == null) {
            strikePlainly();
        } else {
            strikeIn(fray);
            playToNextBlow(fray);
        }
    }

    private int strikeIn(Fray battle) {
        firstsTurn = battle.nextStriker() == 0;
        battle.step();
        lastWasCritical = battle.wasCritical;
        follow(battle);
        return battle.damage;
    }

    /** An upkeep can end the duel, so it is played before anyone asks whether there is another blow. */
    private void playToNextBlow(Fray battle) {
        int mostRounds = duel.asBattle().mostRounds();
        while (!battle.isComplete(mostRounds) && battle.nextStriker() == Muster.NONE) {
            battle.step();
        }
        stalemate = battle.isComplete(mostRounds) && battle.field.health(0) > 0 && battle.field.health(1) > 0;
        follow(battle);
    }

    private void follow(Fray battle) {
        firstHealth = battle.field.health(0);
        secondHealth = battle.field.health(1);
        blows = battle.strikes;
        criticals = battle.criticals;
        work = battle.work;
    }

    /** Returns the blow's damage, or {@link Attack#MISS}. */
    private int strikePlainly() {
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
