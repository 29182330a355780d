package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A member of a battle as one effect sees it.
 *
 * @param bearer who carries the effect, and so is the actor of what it does
 */
record Actor(Field field, int who, int bearer, Effect effect, int memoryAt) implements Effect.Bearer {
    Actor(Field field, int who, Muster.Slot slot) {
        this(field, who, who, slot.effect(), slot.memory());
    }

    /** Another member, as the same effect sees it. */
    Combatant other(int other) {
        return new Actor(field, other, bearer, effect, memoryAt);
    }

    @Override
    public Fighter fighter() {
        return field.stance(who).fighter.renamed(field.muster.members[who].fighter.name(), health());
    }

    @Override
    public int health() {
        return field.health(who);
    }

    @Override
    public int fullHealth() {
        return field.muster.members[who].fighter.fullHealth();
    }

    @Override
    public void hurt(int amount) {
        if (field.hurt(who, amount) > 0) {
            field.tell(BattleEvent.Kind.HURT, bearer, who, amount, effect);
        }
    }

    @Override
    public void heal(int amount) {
        int gained = field.heal(who, amount);
        if (gained > 0) {
            field.tell(BattleEvent.Kind.HEALED, bearer, who, gained, effect);
        }
    }

    @Override
    public void inflict(Condition condition) {
        int index = field.muster.conditions.indexOf(condition);
        checkArgument(index >= 0, "%s must list %s in its inflicts()", effect, condition);
        if (isAlive()) {
            field.position[field.muster.members[who].slots[index].memory()] =
                    BuiltInEffects.Affliction.fresh(condition);
            field.tell(BattleEvent.Kind.INFLICTED, bearer, who, 0, condition);
        }
    }

    @Override
    public int memory() {
        return field.position[memoryAt];
    }

    @Override
    public void remember(int memory) {
        field.position[memoryAt] = memory;
    }

    @Override
    public Chance chance() {
        return field.chance;
    }

    @Override
    public List<Combatant> enemies() {
        return living(false);
    }

    @Override
    public List<Combatant> allies() {
        return living(true);
    }

    private List<Combatant> living(boolean onItsSide) {
        Muster.Member[] members = field.muster.members;
        return IntStream.range(0, members.length)
                .filter(each ->
                        each != who && field.health(each) > 0 && (members[each].side == members[who].side) == onItsSide)
                .mapToObj(this::other)
                .toList();
    }

    @Override
    public String toString() {
        return field.fighter(who).name();
    }
}
