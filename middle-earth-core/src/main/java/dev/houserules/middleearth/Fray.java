package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a battle, a step at a time. A step is the roll for initiative, one upkeep or one blow. Playing takes the steps of
 * one position in place, and the solver takes each from a copy, so both follow this code. For one thread.
 */
final class Fray {
    final Field field;
    private final Muster muster;
    private final int[] position;
    private final Schedule schedule;

    int strikes;
    int criticals;
    long work;

    /** The last blow's, or {@link Attack#MISS}. */
    int damage;

    boolean wasCritical;

    Fray(Muster muster, int[] position, Chance chance, @Nullable Consumer<BattleEvent> listener) {
        this.field = new Field(muster, position, chance, listener);
        this.muster = muster;
        this.position = position;
        this.schedule = new Schedule(field);
    }

    /** Whether it is over, or would begin one round more than a limit. */
    boolean isComplete(int mostRounds) {
        return position[Muster.PLACE] == Muster.OVER
                || (position[Muster.BEGINS_ROUND] == 1 && field.round == mostRounds);
    }

    /** Who strikes in the next step; {@link Muster#NONE} if it is not a blow. */
    int nextStriker() {
        return position[Muster.BEAT] > 0 ? schedule.at(position[Muster.PLACE]) : Muster.NONE;
    }

    void step() {
        if (position[Muster.PLACE] == Muster.UNROLLED) {
            rollInitiative();
            schedule.begin();
            return;
        }
        field.round += position[Muster.BEGINS_ROUND];
        position[Muster.BEGINS_ROUND] = 0;
        int who = schedule.at(position[Muster.PLACE]);
        if (position[Muster.BEAT] == 0) {
            upkeep(who);
        } else {
            strike(who, position[Muster.BEAT] - 1);
        }
        Limits.work(++work);
        schedule.advance();
    }

    private void rollInitiative() {
        if (muster.fixedOrder == null) {
            System.arraycopy(
                    Initiative.roll(muster, field.chance), 0, position, muster.rolledOrder, muster.members.length);
            for (Muster.Member member : muster.members) {
                work += member.fighter.initiative().count();
            }
        }
    }

    private void upkeep(int who) {
        for (Muster.Slot slot : muster.members[who].slots) {
            if (!field.counts(slot)) {
                position[slot.memory()] = 0;
                continue;
            }
            slot.effect().upkeep(new Actor(field, who, slot));
            if (!field.counts(slot) && field.health(who) > 0) {
                field.tell(BattleEvent.Kind.RECOVERED, who, who, 0, slot.effect());
            }
        }
        if (field.health(who) == 0 && muster.order != Battle.Order.SIMULTANEOUS) {
            return;
        }
        if (field.stance(who).skips) {
            field.tell(BattleEvent.Kind.SKIPPED, who, who, 0, "");
        } else if (healsAnAlly(who) || actsByAnEffect(who)) {
            position[muster.marks + who] |= Field.BUSY;
        }
    }

    private boolean healsAnAlly(int who) {
        Muster.Member healer = muster.members[who];
        if (healer.heals == Muster.NONE || field.health(who) == 0) {
            return false;
        }
        Species.Heals heals = healer.fighter.species().heals().orElseThrow();
        int ally = position[healer.heals] < heals.times() ? field.weakestAlly(who, heals.below()) : Muster.NONE;
        if (ally == Muster.NONE) {
            return false;
        }
        // Heals without a limit are not counted, or no position would ever come round again.
        position[healer.heals] += heals.times() == Integer.MAX_VALUE ? 0 : 1;
        field.tell(
                BattleEvent.Kind.HEALED,
                who,
                ally,
                field.heal(ally, healer.fighter.species().healing()),
                "healing");
        return true;
    }

    private boolean actsByAnEffect(int who) {
        for (Muster.Slot slot : muster.members[who].slots) {
            if (field.counts(slot) && slot.effect().acts(new Actor(field, who, slot))) {
                return true;
            }
        }
        return false;
    }

    private void strike(int who, int blow) {
        int target = field.target(who);
        Stance stance = field.stance(who);
        Stance.Pairing pairing = stance.against(field.stance(target), muster.rules);
        int index = stance.attackOfBlow[blow];
        Attack attack = pairing.attacks[index];
        strikes++;
        work += attack.aimingDice;
        if (!attack.hits(field.chance)) {
            damage = Attack.MISS;
            wasCritical = false;
            field.tell(BattleEvent.Kind.MISS, who, target, 0, attack.name);
            return;
        }
        wasCritical = attack.isCritical(field.chance);
        criticals += wasCritical ? 1 : 0;
        work += (wasCritical ? attack.critDice : attack.dice).count();
        int rolled = wasCritical ? attack.rollCriticalDamage(field.chance) : attack.rollDamage(field.chance);
        damage = taken(who, target, BuiltInEffects.roundedDown(rolled, pairing.shares[index]));
        int lost = field.hurt(target, damage);
        field.tell(
                wasCritical ? BattleEvent.Kind.CRITICAL_HIT : BattleEvent.Kind.HIT, who, target, damage, attack.name);
        afterHit(who, target, lost, stance.afterHit[index]);
    }

    private int taken(int striker, int target, int dealt) {
        int taken = dealt;
        for (Muster.Slot slot : muster.members[target].slots) {
            if (field.counts(slot)) {
                Actor bearer = new Actor(field, target, slot);
                taken = Math.max(0, slot.effect().takes(bearer, bearer.other(striker), taken));
            }
        }
        return taken;
    }

    private void afterHit(int striker, int target, int lost, Effect[] ofAttack) {
        for (Effect effect : ofAttack) {
            Actor bearer = new Actor(field, striker, striker, effect, Muster.NONE);
            effect.hit(bearer, bearer.other(target), lost);
        }
        for (Muster.Slot slot : muster.members[striker].slots) {
            if (field.counts(slot)) {
                Actor bearer = new Actor(field, striker, slot);
                slot.effect().hit(bearer, bearer.other(target), lost);
            }
        }
        for (Muster.Slot slot : muster.members[target].slots) {
            if (field.counts(slot)) {
                Actor bearer = new Actor(field, target, slot);
                slot.effect().wasHit(bearer, bearer.other(striker), lost);
            }
        }
    }
}
