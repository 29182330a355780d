package dev.houserules.middleearth;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a battle, and where a position keeps each thing about them. Immutable.
 *
 * <p>A position is one array of numbers: whose step is next, how many are alive, and each member's health, marks and memories.
 * Members are numbered in listed order. The number of the round is not in it, so a long battle has each position only once.
 */
final class Muster {
    /** Where in the order of initiative the next step is, or {@link #UNROLLED} or {@link #OVER}. */
    static final int PLACE = 0;

    /** 0 if the next step is an upkeep, or else the number of its blow. */
    static final int BEAT = 1;

    static final int BEGINS_ROUND = 2;
    static final int SIDES_ALIVE = 3;
    static final int ALL_ALIVE = 4;

    /** The first of the members' healths. */
    static final int HEALTH = 5;

    static final int UNROLLED = -1;
    static final int OVER = -2;
    static final int NONE = -1;

    /**
     * An effect on one member.
     *
     * @param memory where the position keeps what it remembers
     * @param gate the memory of the condition that must be present for it to count, or {@link #NONE}
     */
    record Slot(Effect effect, int memory, int gate) {}

    static final class Member {
        final Fighter fighter;
        final Stance stance;
        final int side;
        final Battle.Target target;

        /** In the order of an upkeep. Its conditions are first, in the order of {@link #conditions}. */
        final Slot[] slots;

        /** Where the position counts its heals, or {@link #NONE} if it never heals. */
        final int heals;

        Member(Fighter fighter, Stance stance, int side, Battle.Target target, Slot[] slots, int heals) {
            this.fighter = fighter;
            this.stance = stance;
            this.side = side;
            this.target = target;
            this.slots = slots;
            this.heals = heals;
        }
    }

    final Battle.Order order;
    final DuelRules rules;
    final Member[] members;

    /** Each side's first member, and then one past the last side's last. */
    final int[] sideStarts;

    /** Every condition that anyone can be given. */
    final List<Condition> conditions;

    /** The members by initiative; null if the dice decide that, so that the position must keep it. */
    final int @Nullable [] fixedOrder;

    final boolean coinBreaksTies;

    // Where the position keeps the first of each side's count of the living, of the members' marks, and of a rolled
    // order.
    final int alive;
    final int marks;
    final int rolledOrder;

    private int size;

    Muster(
            List<List<Fighter>> sides,
            Battle.Order order,
            Battle.Target target,
            DuelRules rules,
            boolean coinBreaksTies) {
        List<Fighter> all = new ArrayList<>();
        sides.forEach(all::addAll);
        this.order = order;
        this.rules = rules;
        this.coinBreaksTies = coinBreaksTies;
        this.conditions = conditionsOf(all);
        this.fixedOrder = coinBreaksTies ? null : Initiative.fixedOrder(all);
        this.size = HEALTH + all.size();
        this.alive = reserve(sides.size());
        this.marks = reserve(all.size());
        this.rolledOrder = reserve(fixedOrder == null ? all.size() : 0);
        this.members = new Member[all.size()];
        this.sideStarts = new int[sides.size() + 1];
        IdentityHashMap<Species, Fighter> firsts = new IdentityHashMap<>();
        for (int side = 0, at = 0; side < sides.size(); side++) {
            for (Fighter fighter : sides.get(side)) {
                Species species = fighter.species();
                boolean heals = species.heals().isPresent()
                        && species.healing() > 0
                        && sides.get(side).size() > 1;
                // An army of one kind shares a stance, and so works each attack out once.
                Fighter first = firsts.computeIfAbsent(species, kind -> fighter);
                boolean isAlike =
                        first.studies() == fighter.studies() && first.items().equals(fighter.items());
                members[at++] = new Member(
                        fighter,
                        (isAlike ? first : fighter).stance(),
                        side,
                        species.target().orElse(target),
                        slotsOf(fighter),
                        heals ? reserve(1) : NONE);
            }
            sideStarts[side + 1] = at;
        }
    }

    /** The position before initiative is rolled. */
    int[] start() {
        int[] position = new int[size];
        position[PLACE] = UNROLLED;
        position[SIDES_ALIVE] = sideStarts.length - 1;
        position[ALL_ALIVE] = members.length;
        for (int i = 0; i < members.length; i++) {
            position[HEALTH + i] = members[i].fighter.health();
            position[alive + members[i].side]++;
        }
        return position;
    }

    private int reserve(int count) {
        size += count;
        return size - count;
    }

    private Slot[] slotsOf(Fighter fighter) {
        List<Slot> slots = new ArrayList<>();
        boolean regenerates = fighter.regenerate() > 0;
        for (Condition condition : conditions) {
            int memory = reserve(1);
            slots.add(new Slot(new BuiltInEffects.Affliction(condition), memory, memory));
            regenerates |= condition.modifiers().regenerate() > 0;
        }
        if (regenerates) {
            slots.add(new Slot(new BuiltInEffects.Regeneration(), reserve(1), NONE));
        }
        for (int i = 0; i < conditions.size(); i++) {
            for (Effect effect : conditions.get(i).modifiers().effects()) {
                slots.add(new Slot(effect, reserve(1), slots.get(i).memory));
            }
        }
        fighter.traits.effects().forEach(effect -> slots.add(new Slot(effect, reserve(1), NONE)));
        return slots.toArray(new Slot[0]);
    }

    private static List<Condition> conditionsOf(List<Fighter> fighters) {
        Set<Condition> found = new LinkedHashSet<>();
        for (Fighter fighter : fighters) {
            fighter.traits
                    .offences()
                    .forEach(offence -> gather(offence.inflicts().keySet(), found));
            fighter.traits.effects().forEach(effect -> gather(effect.inflicts(), found));
        }
        return List.copyOf(found);
    }

    private static void gather(Collection<Condition> conditions, Set<Condition> found) {
        for (Condition condition : conditions) {
            if (found.add(condition)) {
                gather(condition.modifiers().inflicts().keySet(), found);
                condition.modifiers().effects().forEach(effect -> gather(effect.inflicts(), found));
            }
        }
    }
}
