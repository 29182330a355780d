package dev.houserules.middleearth;

import com.google.common.math.IntMath;

/** A large battle's living members as a tournament tree, which finds a target or an ally in logarithmic time. */
final class Survivors {
    private final Muster muster;
    private final int[] position;

    /** The index of the first leaf. The root is 1, and the children of {@code n} are {@code 2n} and {@code 2n + 1}. */
    private final int leaves;

    // Of the living below each node: how many there are, which has the least health, and the least share of full
    // health.
    private final int[] count;
    private final int[] weakest;
    private final double[] leastShare;

    Survivors(Muster muster, int[] position) {
        this.muster = muster;
        this.position = position;
        leaves = IntMath.ceilingPowerOfTwo(muster.members.length);
        count = new int[2 * leaves];
        weakest = new int[2 * leaves];
        leastShare = new double[2 * leaves];
        for (int who = 0; who < leaves; who++) {
            setLeaf(who);
        }
        for (int node = leaves - 1; node > 0; node--) {
            join(node);
        }
    }

    void update(int who) {
        setLeaf(who);
        for (int node = (leaves + who) / 2; node > 0; node /= 2) {
            join(node);
        }
    }

    /** The living member after so many others, leaving out a side that starts at {@code from} and has so many alive. */
    int outside(int from, int aliveInSide, int skipped) {
        int found = after(skipped);
        return found < from ? found : after(skipped + aliveInSide);
    }

    /** The weakest living member of a range who is at or below a share of full health, unless {@code best} is weaker. */
    int weakest(int from, int to, double below, int except, int best) {
        return weakest(1, 0, leaves, new Wanted(from, to, below, except), best);
    }

    private record Wanted(int from, int to, double below, int except) {}

    private int weakest(int node, int start, int end, Wanted wanted, int best) {
        if (end <= wanted.from
                || start >= wanted.to
                || leastShare[node] > wanted.below
                || weaker(weakest[node], best) == best) {
            return best;
        }
        if (node >= leaves) {
            return start == wanted.except ? best : start;
        }
        // The half with the weakest goes first, which usually rules the other out.
        int middle = (start + end) / 2;
        return weakest[node] < middle
                ? weakest(2 * node + 1, middle, end, wanted, weakest(2 * node, start, middle, wanted, best))
                : weakest(2 * node, start, middle, wanted, weakest(2 * node + 1, middle, end, wanted, best));
    }

    private int after(int skipped) {
        int node = 1;
        for (int left = skipped; node < leaves; ) {
            node *= 2;
            if (left >= count[node]) {
                left -= count[node++];
            }
        }
        return node - leaves;
    }

    private void setLeaf(int who) {
        int health = who < muster.members.length ? position[Muster.HEALTH + who] : 0;
        count[leaves + who] = health > 0 ? 1 : 0;
        weakest[leaves + who] = health > 0 ? who : Muster.NONE;
        leastShare[leaves + who] =
                health > 0 ? (double) health / muster.members[who].fighter.fullHealth() : Double.MAX_VALUE;
    }

    private void join(int node) {
        count[node] = count[2 * node] + count[2 * node + 1];
        weakest[node] = weaker(weakest[2 * node], weakest[2 * node + 1]);
        leastShare[node] = Math.min(leastShare[2 * node], leastShare[2 * node + 1]);
    }

    private int weaker(int one, int other) {
        if (one == Muster.NONE || other == Muster.NONE) {
            return Math.max(one, other);
        }
        int margin = position[Muster.HEALTH + one] - position[Muster.HEALTH + other];
        return margin == 0 ? Math.min(one, other) : margin < 0 ? one : other;
    }
}
