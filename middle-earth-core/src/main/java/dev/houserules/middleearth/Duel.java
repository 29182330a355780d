package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A duel to the death, not yet fought. The first strikes first, then they alternate. A blow lands with the striker's
 * hit chance, and takes the attack roll less the defence, or the minimum damage if that is more. Immutable, so it can
 * be fought any number of times.
 */
public final class Duel {
    final Attack ofFirst;
    final Attack ofSecond;
    private final Fighter first;
    private final Fighter second;

    Duel(Fighter first, Fighter second, int minDamage) {
        first.checkCanMeet(second, "fight");
        this.first = first;
        this.second = second;
        this.ofFirst = new Attack(first, second, minDamage);
        this.ofSecond = new Attack(second, first, minDamage);
    }

    /**
     * Sets up a duel with a minimum damage of 1, so that it must end in a death.
     *
     * @throws IllegalStepException if they are the same character, or one is dead
     */
    public static Duel between(Fighter first, Fighter second) {
        return new Duel(first, second, 1);
    }

    /** Sets the least that a hit takes. With 0, two who cannot hurt each other are a stalemate. */
    public Duel withMinDamage(int minDamage) {
        return new Duel(first, second, Limits.value("min-damage", minDamage, 0));
    }

    /** Returns who strikes first. */
    public Fighter first() {
        return first;
    }

    /** Returns who strikes second. */
    public Fighter second() {
        return second;
    }

    /** Returns the least that a hit takes. */
    public int minDamage() {
        return ofFirst.minDamage;
    }

    /** Returns whether neither can hurt the other, so that no blow is struck. */
    public boolean isStalemate() {
        return !ofFirst.canHurt() && !ofSecond.canHurt();
    }

    /** Begins the duel, for a loop that takes it a blow at a time. */
    public Fight start(Chance chance) {
        return new Fight(this, requireNonNull(chance));
    }

    /**
     * Fights to the end.
     *
     * @throws IllegalStepException past 200,000,000 blows and dice
     */
    public DuelResult fight(Chance chance) {
        Fight fight = start(chance);
        while (!fight.isComplete()) {
            fight.advance();
        }
        return fight.result();
    }

    /**
     * Fights to the end, and passes on each blow as it falls.
     *
     * @throws IllegalStepException past 200,000,000 blows and dice
     */
    public DuelResult fight(Chance chance, Consumer<Blow> listener) {
        Fight fight = start(chance);
        while (!fight.isComplete()) {
            listener.accept(fight.strike());
        }
        return fight.result();
    }

    /** Works out the exact odds; empty if that would take too long, which it never does up to 1,000 health a side. */
    public Optional<DuelOdds> odds() {
        if (DuelSolver.cost(this) > DuelSolver.BUDGET) {
            return Optional.empty();
        }
        if (isStalemate()) {
            return Optional.of(new DuelOdds(0, 0));
        }
        DuelSolver solver = new DuelSolver(
                new HealthDistribution(
                        HealthDistribution.certainly(first.health()),
                        ofSecond,
                        second.attack().distribution()),
                new HealthDistribution(
                        HealthDistribution.certainly(second.health()),
                        ofFirst,
                        first.attack().distribution()),
                1);
        return Optional.of(new DuelOdds(solver.firstWins(), solver.secondWins()));
    }

    private List<Object> values() {
        return List.of(first, second, minDamage());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Duel that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return first + " v " + second;
    }
}
