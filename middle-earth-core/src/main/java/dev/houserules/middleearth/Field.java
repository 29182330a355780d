package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A battle's position as it changes: who is alive, with what health, and under which conditions. For one thread. */
final class Field {
    /** A member's mark for having done something in place of this round's blows. */
    static final int BUSY = 1;

    /** A member's mark for having fallen in a simultaneous round, in which it still has its turn. */
    static final int FELLED = 2;

    /** In a larger battle, looking through everyone for each blow would make a round cost the square of its size. */
    private static final int MOST_SEARCHED = 32;

    final Muster muster;
    final int[] position;
    final Chance chance;
    int round;

    private final @Nullable Consumer<BattleEvent> listener;
    private final @Nullable Survivors survivors;

    Field(Muster muster, int[] position, Chance chance, @Nullable Consumer<BattleEvent> listener) {
        this.muster = muster;
        this.position = position;
        this.chance = chance;
        this.listener = listener;
        this.survivors = muster.members.length > MOST_SEARCHED ? new Survivors(muster, position) : null;
    }

    int health(int who) {
        return position[Muster.HEALTH + who];
    }

    /** A member with its health now, and without its conditions. */
    Fighter fighter(int who) {
        return muster.members[who].fighter.withHealth(health(who));
    }

    boolean counts(Muster.Slot slot) {
        return slot.gate() == Muster.NONE || position[slot.gate()] != 0;
    }

    Stance stance(int who) {
        Muster.Member member = muster.members[who];
        return member.slots.length == 0 ? member.stance : withConditions(who, member);
    }

    private Stance withConditions(int who, Muster.Member member) {
        Stance stance = member.stance;
        for (Muster.Slot slot : member.slots) {
            if (counts(slot)) {
                Condition condition =
                        slot.effect().condition(new Actor(this, who, slot)).orElse(null);
                stance = condition == null ? stance : stance.with(condition);
            }
        }
        return stance;
    }

    int enemiesAlive(int who) {
        return position[Muster.ALL_ALIVE] - position[muster.alive + muster.members[who].side];
    }

    /** The living enemy that a member's next blow is aimed at. There must be one. */
    int target(int who) {
        Muster.Member member = muster.members[who];
        int from = muster.sideStarts[member.side];
        int to = muster.sideStarts[member.side + 1];
        if (member.target == Battle.Target.WEAKEST) {
            return weakest(to, muster.members.length, 1, who, weakest(0, from, 1, who, Muster.NONE));
        }
        int skipped = member.target == Battle.Target.RANDOM ? chance.below(enemiesAlive(who)) : 0;
        if (survivors != null) {
            return survivors.outside(from, position[muster.alive + member.side], skipped);
        }
        for (int other = from == 0 ? to : 0; ; other = other + 1 == from ? to : other + 1) {
            if (health(other) > 0 && skipped-- == 0) {
                return other;
            }
        }
    }

    /** The other living member of its side with the least health, of those at or below a share of theirs; or none. */
    int weakestAlly(int who, double below) {
        int side = muster.members[who].side;
        return weakest(
                muster.sideStarts[side], muster.sideStarts[side + 1], below + BuiltInEffects.HAIR, who, Muster.NONE);
    }

    private int weakest(int from, int to, double below, int except, int best) {
        if (survivors != null) {
            return survivors.weakest(from, to, below, except, best);
        }
        int weakest = best;
        for (int other = from; other < to; other++) {
            int health = health(other);
            if (health > 0
                    && other != except
                    && (weakest == Muster.NONE || health < health(weakest))
                    && health <= below * muster.members[other].fighter.fullHealth()) {
                weakest = other;
            }
        }
        return weakest;
    }

    /** Returns the health that was really lost. */
    int hurt(int who, int amount) {
        int lost = Math.max(0, Math.min(amount, health(who)));
        if (lost > 0) {
            change(who, -lost);
            if (health(who) == 0) {
                fall(who);
            }
        }
        return lost;
    }

    /** Returns the health that was really gained. */
    int heal(int who, int amount) {
        int gained = health(who) == 0
                ? 0
                : Math.max(0, Math.min(amount, muster.members[who].fighter.fullHealth() - health(who)));
        change(who, gained);
        return gained;
    }

    private void change(int who, int amount) {
        position[Muster.HEALTH + who] += amount;
        if (survivors != null) {
            survivors.update(who);
        }
    }

    private void fall(int who) {
        position[Muster.ALL_ALIVE]--;
        if (--position[muster.alive + muster.members[who].side] == 0) {
            position[Muster.SIDES_ALIVE]--;
        }
        if (muster.order == Battle.Order.SIMULTANEOUS) {
            position[muster.marks + who] |= FELLED;
        } else {
            forget(who);
        }
    }

    /** Clears what no longer matters of the fallen, so that the solver has fewer positions to tell apart. */
    void forget(int who) {
        Muster.Member member = muster.members[who];
        position[muster.marks + who] = 0;
        for (Muster.Slot slot : member.slots) {
            position[slot.memory()] = 0;
        }
        if (member.heals != Muster.NONE) {
            position[member.heals] = 0;
        }
    }

    void tell(BattleEvent.Kind kind, int actor, int target, int amount, Object cause) {
        if (listener != null) {
            listener.accept(new BattleEvent(round, kind, fighter(actor), fighter(target), amount, cause.toString()));
        }
    }
}
