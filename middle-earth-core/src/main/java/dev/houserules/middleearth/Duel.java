package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A duel to the death, not yet fought. Immutable, so it can be fought any number of times.
 *
 * <pre>{@code
 * Catalogue catalogue = Catalogue.builtIn();
 * Duel duel = Duel.between(
 *         Fighter.of("Gimli", catalogue.species("dwarf")), Fighter.of("Bert", catalogue.species("troll")));
 * DuelResult result = duel.fight(Chance.seeded(42));
 * Optional<DuelOdds> odds = duel.odds();
 * }</pre>
 *
 * <p>The higher initiative roll has the first turn, and a tie goes to {@link #first}. They then take turns, each of as
 * many blows as the fighter has. A blow lands with the smaller of two chances: the striker's hit chance, and the chance
 * that their to-hit roll is at least the target's evasion roll. It takes the attack roll less the defence, or the
 * minimum damage if that is more. The striker's crit chance is the share of all blows that are {@link Critical}; these
 * always land, and take the place of ordinary hits before they take the place of misses.
 *
 * <p>A duel is a {@link Battle} of one against one, so several attacks and effects work in it too. With effects, one that is
 * undecided after 1,000 rounds is a stalemate, and its wounds last.
 *
 * @see Fighter
 * @see Fight
 * @see DuelOdds
 * @see Battle
 */
public final class Duel {
    final Attack ofFirst;
    final Attack ofSecond;
    final DuelRules rules;
    private final Fighter first;
    private final Fighter second;

    Duel(Fighter first, Fighter second, DuelRules rules) {
        first.checkCanMeet(second, "fight");
        this.first = first;
        this.second = second;
        this.rules = rules;
        this.ofFirst = Attack.of(first, second, rules);
        this.ofSecond = Attack.of(second, first, rules);
    }

    /**
     * Sets up a duel with a minimum damage of 1, so that every hit hurts.
     *
     * @throws IllegalStepException if they are the same character, or one is dead
     */
    public static Duel between(Fighter first, Fighter second) {
        return new Duel(first, second, DuelRules.USUAL);
    }

    /** Sets the least that a hit takes. With 0, two who cannot hurt each other are a stalemate. */
    public Duel withMinDamage(int minDamage) {
        return minDamage == minDamage() ? this : new Duel(first, second, rules.withMinDamage(minDamage));
    }

    /** Sets how much a critical hit takes. */
    public Duel withCritical(Critical critical) {
        return critical == critical() ? this : new Duel(first, second, rules.withCritical(critical));
    }

    /** Returns who strikes first, unless the other wins the initiative. */
    public Fighter first() {
        return first;
    }

    /** Returns the other. */
    public Fighter second() {
        return second;
    }

    /** Returns the least that a hit takes. */
    public int minDamage() {
        return rules.minDamage();
    }

    /** Returns how much a critical hit takes. */
    public Critical critical() {
        return rules.critical();
    }

    /** Returns whether neither can ever land a blow that hurts, so that no blow is struck. With effects it is never known. */
    public boolean isStalemate() {
        return isPlain()
                ? (!ofFirst.canHurt() && !ofSecond.canHurt())
                : asBattle().isStalemate();
    }

    /** Returns whether both fighters are {@linkplain Fighter#isPlain plain}. */
    public boolean isPlain() {
        return first.isPlain() && second.isPlain();
    }

    /** Begins the duel, for a loop that takes it a blow at a time. */
    public Fight start(Chance chance) {
        return new Fight(this, requireNonNull(chance), null);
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
        return fight(chance, listener, event -> {});
    }

    /** Fights as {@link #fight(Chance, Consumer)} does. If the duel is not plain, it also passes on every event, blows included. */
    public DuelResult fight(Chance chance, Consumer<Blow> blows, Consumer<BattleEvent> events) {
        Fight fight = new Fight(this, requireNonNull(chance), requireNonNull(events));
        while (!fight.isComplete()) {
            blows.accept(fight.strike());
        }
        return fight.result();
    }

    /** Works out the exact odds; empty if that would take too long, which a plain duel never does up to 1,000 health a side. */
    public Optional<DuelOdds> odds() {
        return isPlain() ? MatchupSolver.of(this) : asBattle().odds(false);
    }

    DuelBattle asBattle() {
        return new DuelBattle(first, second, rules);
    }

    /** The chances that the first wins, ties and loses the initiative roll. */
    OpposedRoll initiative() {
        return first.opposedRolls.of(first.initiative(), second.initiative());
    }

    private List<Object> values() {
        return List.of(first, second, rules);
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
