package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Chance;
import dev.houserules.chance.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A battle of two or more sides, not yet fought. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * Battle ambush = Battle.between("party", List.of(ana, bo), "foes", goblins).withTarget(Battle.Target.WEAKEST);
 * ambush.fight(Chance.seeded(1)).winner();
 * ambush.odds().orElseThrow().wins("party");
 * }</pre>
 *
 * <p>Each side fights all the others. Everyone rolls initiative once, and acts in that order in every round. The <em>listed
 * order</em>, which is the first side's members and then the second's, breaks every tie. A turn is an <em>upkeep</em> and then the
 * blows of each attack. In an upkeep, conditions run down and do their damage, the fighter regenerates, and it may heal an ally in
 * place of its blows. A blow lands as in a {@link Duel}. Its damage is then multiplied by the target's share for that type and by
 * the striker's conditions, and rounded down. Drain and inflicts follow.
 *
 * @see Effect
 * @see Condition
 */
public final class Battle {
    /** How a round goes. */
    public enum Order {
        /** Each living fighter takes a whole turn. This is the default. */
        TURNS,
        /** Everyone has their upkeep. Then everyone strikes their first blow, then their second, and so on. */
        ALTERNATING,
        /** Whoever was alive when the round began takes a whole turn, even if felled since. So every side may fall. */
        SIMULTANEOUS
    }

    /** Which living enemy each blow is aimed at. */
    public enum Target {
        /** The first in listed order. This is the default. */
        LISTED,
        /** The one with the least health. */
        WEAKEST,
        /** Any, each as likely as the others. */
        RANDOM
    }

    static final int USUAL_ROUNDS = 1000;

    private final ImmutableMap<String, List<Fighter>> sides;
    private final Order order;
    private final Target target;
    private final int rounds;
    private final DuelRules rules;
    private final Supplier<Muster> muster;

    private Battle(ImmutableMap<String, List<Fighter>> sides, Order order, Target target, int rounds, DuelRules rules) {
        this.sides = sides;
        this.order = requireNonNull(order);
        this.target = requireNonNull(target);
        this.rounds = rounds;
        this.rules = rules;
        this.muster = Suppliers.memoize(() -> new Muster(List.copyOf(sides.values()), order, target, rules, false));
    }

    /** Sets up a battle of two sides, as {@link #of} does. */
    public static Battle between(String side, List<Fighter> members, String otherSide, List<Fighter> others) {
        return of(ImmutableMap.of(side, members, otherSide, others));
    }

    /**
     * Sets up a battle of named sides, which are listed in the order of the map. Those who are already dead are left out.
     *
     * @throws IllegalStepException if a fighter is listed twice, or nobody on a side is alive
     */
    public static Battle of(Map<String, ? extends List<Fighter>> sides) {
        checkArgument(sides.size() >= 2, "a battle has two or more sides");
        Set<String> names = new HashSet<>();
        sides.forEach((side, members) -> {
            checkArgument(!members.isEmpty(), "the side %s has no members", side);
            for (Fighter member : members) {
                if (!names.add(member.name())) {
                    throw member.refuse(IllegalStepException.Reason.SAME_CHARACTER, " is listed twice");
                }
            }
        });
        ImmutableMap.Builder<String, List<Fighter>> living = ImmutableMap.builder();
        sides.forEach((side, members) -> {
            List<Fighter> alive = members.stream().filter(Fighter::isAlive).toList();
            if (alive.isEmpty()) {
                throw new IllegalStepException(
                        IllegalStepException.Reason.DEAD_CHARACTER,
                        "nobody on the side " + side + " is alive",
                        members.get(0));
            }
            living.put(side, alive);
        });
        return new Battle(living.buildOrThrow(), Order.TURNS, Target.LISTED, USUAL_ROUNDS, DuelRules.USUAL);
    }

    /** Sets how a round goes. */
    public Battle withOrder(Order order) {
        return new Battle(sides, order, target, rounds, rules);
    }

    /** Sets whom blows are aimed at, except by a species that has its own rule. */
    public Battle withTarget(Target target) {
        return new Battle(sides, order, target, rounds, rules);
    }

    /** Sets the most rounds that are fought, from 1 to 100,000. The default is 1,000. */
    public Battle withRounds(int rounds) {
        return new Battle(sides, order, target, Limits.value("a number of rounds", rounds, 1), rules);
    }

    /** Sets the least that a hit takes before it is multiplied. The default is 1. */
    public Battle withMinDamage(int minDamage) {
        return new Battle(sides, order, target, rounds, rules.withMinDamage(minDamage));
    }

    /** Sets how much a critical hit takes. */
    public Battle withCritical(Critical critical) {
        return new Battle(sides, order, target, rounds, rules.withCritical(critical));
    }

    /** Returns the living members of each side, in listed order. */
    public Map<String, List<Fighter>> sides() {
        return sides;
    }

    /** Returns how a round goes. */
    public Order order() {
        return order;
    }

    /** Returns whom blows are aimed at. */
    public Target target() {
        return target;
    }

    /** Returns the most rounds that are fought. */
    public int rounds() {
        return rounds;
    }

    /** Returns the least that a hit takes. */
    public int minDamage() {
        return rules.minDamage();
    }

    /** Returns how much a critical hit takes. */
    public Critical critical() {
        return rules.critical();
    }

    /**
     * Fights until at most one side has anyone alive, or the rounds run out.
     *
     * @throws IllegalStepException past 200,000,000 blows and dice
     */
    public BattleResult fight(Chance chance) {
        return fought(chance, null);
    }

    /** Fights as {@link #fight(Chance)} does, and passes on each thing that happens. */
    public BattleResult fight(Chance chance, Consumer<BattleEvent> listener) {
        return fought(chance, requireNonNull(listener));
    }

    private BattleResult fought(Chance chance, @Nullable Consumer<BattleEvent> listener) {
        Muster mustered = muster.get();
        Fray fray = new Fray(mustered, mustered.start(), requireNonNull(chance), listener);
        while (!fray.isComplete(rounds)) {
            fray.step();
        }
        return new BattleResult(sides.keySet().asList(), fray);
    }

    /** Works out the exact odds, by following the same steps that play; empty if they are past the {@link Solver}'s budget. */
    public Optional<BattleOdds> odds() {
        return Position.solve(Position.game(muster.get()).withRounds(Position::beginsRound, rounds))
                .map(odds -> new BattleOdds(List.copyOf(sides.keySet()), muster.get(), odds));
    }

    private List<Object> values() {
        return List.of(List.copyOf(sides.entrySet()), order, target, rounds, rules);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Battle that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return String.join(" v ", sides.keySet());
    }
}
