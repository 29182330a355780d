package dev.houserules.middleearth;

/** A fighter in the middle of a battle, as an {@link Effect} sees it. It is valid only during the call that it is passed to. */
public interface Combatant {
    /** Returns it as it stands, with the values of its conditions added. */
    Fighter fighter();

    /** Returns the health left. */
    int health();

    /** Returns the health when unhurt. */
    int fullHealth();

    /** Returns whether any health is left. */
    default boolean isAlive() {
        return health() > 0;
    }

    /** Takes health away, whatever its defence. This is not a blow, so it sets off no effect. An amount below 1 does nothing. */
    void hurt(int amount);

    /** Gives health, up to full health. The fallen gain none. */
    void heal(int amount);

    /**
     * Gives it a condition, or starts that condition's turns afresh. The fallen get none.
     *
     * @throws IllegalArgumentException unless the effect lists the condition in {@link Effect#inflicts}
     */
    void inflict(Condition condition);
}
