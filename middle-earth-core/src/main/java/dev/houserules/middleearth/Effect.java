package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.Optional;

/**
 * A rule of your own for battles and duels. A species carries one with {@link Species.Builder#effects}, and an item, a gem or a
 * {@link Condition} with {@link Modifiers#withEffects}. Override the moments that matter:
 *
 * <pre>{@code
 * record Thorns(int damage) implements Effect {
 *     @Override
 *     public void wasHit(Bearer bearer, Combatant striker, int lost) {
 *         striker.hurt(damage);
 *     }
 * }
 * }</pre>
 *
 * <p>An effect must be immutable. It draws from {@link Bearer#chance} and keeps what it must remember in {@link Bearer#remember},
 * so the {@linkplain Battle#odds exact odds} follow it as they follow any other rule. A story calls it by its {@code toString}.
 */
public interface Effect {
    /** The fighter that carries an effect, as that effect sees it. It is valid only during the call that it is passed to. */
    interface Bearer extends Combatant {
        /** Returns what this effect last remembered for this bearer; 0 when a battle begins. */
        int memory();

        /** Keeps a number in the battle's position. */
        void remember(int memory);

        /** Returns the battle's draws. */
        Chance chance();

        /** Returns the living enemies, in listed order. */
        List<Combatant> enemies();

        /** Returns the others of its side who are alive, in listed order. */
        List<Combatant> allies();
    }

    /** Called in the bearer's upkeep, after its conditions have hurt it and it has regenerated. It may have fallen by then. */
    default void upkeep(Bearer bearer) {}

    /** Called after the upkeep, if the bearer can act. Returns whether it did something in place of this round's blows. */
    default boolean acts(Bearer bearer) {
        return false;
    }

    /**
     * Returns a condition whose values the bearer has for now, as a rage gives. Its turns, its damage and its own effects do not
     * count. This may be called at any time, so it must neither draw nor change anything, nor call {@link Combatant#fighter}.
     */
    default Optional<Condition> condition(Bearer bearer) {
        return Optional.empty();
    }

    /** Called as a blow lands on the bearer, with its damage. Returns the damage that is taken. */
    default int takes(Bearer bearer, Combatant striker, int damage) {
        return damage;
    }

    /** Called after one of the bearer's blows has landed, with the health that the target really lost. */
    default void hit(Bearer bearer, Combatant target, int lost) {}

    /** Called after a blow has landed on the bearer, even one that felled it. */
    default void wasHit(Bearer bearer, Combatant striker, int lost) {}

    /** Returns every condition that this effect may {@linkplain Combatant#inflict inflict}, so that a battle has room for them. */
    default List<Condition> inflicts() {
        return List.of();
    }
}
