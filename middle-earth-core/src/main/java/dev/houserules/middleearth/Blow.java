package dev.houserules.middleearth;

/** One attempt to hit, and what came of it. */
public final class Blow {
    private final int number;
    private final Fighter striker;
    private final Fighter target;
    private final int damage;
    private final boolean critical;
    private final boolean byFirst;

    Blow(int number, Fighter striker, Fighter target, int damage, boolean critical, boolean byFirst) {
        this.number = number;
        this.striker = striker;
        this.target = target;
        this.damage = damage;
        this.critical = critical;
        this.byFirst = byFirst;
    }

    /** Returns its place in the duel, from 1. */
    public int number() {
        return number;
    }

    /** Returns who struck. */
    public Fighter striker() {
        return striker;
    }

    /** Returns who was struck at, with the health left afterwards. */
    public Fighter target() {
        return target;
    }

    /** Returns whether it landed. */
    public boolean isHit() {
        return damage != Attack.MISS;
    }

    /** Returns whether it was a critical hit. */
    public boolean isCritical() {
        return critical;
    }

    /** Returns whether the striker is the duel's {@link Duel#first}. */
    public boolean isByFirst() {
        return byFirst;
    }

    /** Returns the damage, which may be more than the health that was left; 0 for a miss. */
    public int damage() {
        return Math.max(0, damage);
    }

    @Override
    public String toString() {
        return isHit()
                ? striker + (critical ? " critically hits " : " hits ") + target + " for " + damage
                : striker + " misses " + target;
    }
}
