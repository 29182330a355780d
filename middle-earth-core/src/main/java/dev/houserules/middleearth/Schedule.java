package dev.houserules.middleearth;

import java.util.Arrays;

/** Whose step comes next in each order of play, and when a battle is over. Steps in which nothing could happen are passed over. */
final class Schedule {
    private final Field field;
    private final Muster muster;
    private final int[] position;

    Schedule(Field field) {
        this.field = field;
        this.muster = field.muster;
        this.position = field.position;
    }

    /** The member at a place in the order of initiative. */
    int at(int place) {
        int[] fixed = muster.fixedOrder;
        return fixed != null ? fixed[place] : position[muster.rolledOrder + place];
    }

    void begin() {
        position[Muster.BEGINS_ROUND] = 1;
        seek(0, 0);
    }

    /** Moves on from the step that has just been taken. */
    void advance() {
        if (position[Muster.SIDES_ALIVE] < 2 && muster.order != Battle.Order.SIMULTANEOUS) {
            end();
        } else if (muster.order == Battle.Order.ALTERNATING) {
            seek(position[Muster.PLACE] + 1, position[Muster.BEAT]);
        } else {
            seek(position[Muster.PLACE], position[Muster.BEAT] + 1);
        }
    }

    /** A new round always has a step: whoever is alive either has a blow, or has a condition and so an upkeep. */
    private void seek(int place, int beat) {
        if (!findInRound(place, beat) && beginRound()) {
            findInRound(0, 0);
        }
    }

    private boolean findInRound(int place, int beat) {
        return muster.order == Battle.Order.ALTERNATING ? findBeatByBeat(place, beat) : findTurnByTurn(place, beat);
    }

    private boolean findTurnByTurn(int firstPlace, int firstBeat) {
        for (int place = firstPlace, beat = firstBeat; place < muster.members.length; place++, beat = 0) {
            if (moveTo(place, (beat == 0 && !hasUpkeep(at(place))) ? 1 : beat)) {
                return true;
            }
        }
        return false;
    }

    private boolean findBeatByBeat(int firstPlace, int firstBeat) {
        for (int from = firstPlace, beat = firstBeat; ; from = 0, beat++) {
            for (int place = from; place < muster.members.length; place++) {
                if (moveTo(place, beat)) {
                    return true;
                }
            }
            // If nobody has this blow, nobody has a later one.
            if (from == 0 && beat > 0) {
                return false;
            }
        }
    }

    /** Makes a step the next one, if there is anything to do in it. */
    private boolean moveTo(int place, int beat) {
        int who = at(place);
        int marks = position[muster.marks + who];
        boolean takesTurn = field.health(who) > 0 || (marks & Field.FELLED) != 0;
        if (!takesTurn || !(beat == 0 ? hasUpkeep(who) : ((marks & Field.BUSY) == 0 && hasBlow(who, beat)))) {
            return false;
        }
        position[Muster.PLACE] = place;
        position[Muster.BEAT] = beat;
        return true;
    }

    private boolean hasUpkeep(int who) {
        Muster.Member member = muster.members[who];
        for (Muster.Slot slot : member.slots) {
            if (field.counts(slot)) {
                return true;
            }
        }
        return member.heals != Muster.NONE;
    }

    private boolean hasBlow(int who, int blow) {
        Stance stance = field.stance(who);
        return blow <= stance.attackOfBlow.length && !stance.skips && field.enemiesAlive(who) > 0;
    }

    /** Returns whether the battle goes on. */
    private boolean beginRound() {
        if (position[Muster.SIDES_ALIVE] < 2) {
            end();
            return false;
        }
        for (int who = 0; who < muster.members.length; who++) {
            if ((position[muster.marks + who] & Field.FELLED) != 0) {
                field.forget(who);
            }
            position[muster.marks + who] = 0;
        }
        position[Muster.BEGINS_ROUND] = 1;
        return true;
    }

    /** Only wounds last after a battle. */
    private void end() {
        Arrays.fill(position, muster.marks, position.length, 0);
        position[Muster.PLACE] = Muster.OVER;
        position[Muster.BEAT] = 0;
    }
}
