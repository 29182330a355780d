package dev.houserules.middleearth;

import static dev.houserules.middleearth.Probabilities.keepPossible;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Adds up the lengths of duels. The blow that would kill one side does not depend on the blow that would kill the
 * other, so each is worked out alone, and a duel ends at whichever comes first.
 */
final class LengthSolver {
    /** A duel is followed until the chance of its going on is below this. */
    private static final double NEGLIGIBLE = 1e-16;

    private static final int MOST_BLOWS = 1_000_000;
    private static final double MOST_WORK = 5e8;

    /** A limit on memory: the fates are forgotten once they hold this many blows. */
    private static final int MOST_REMEMBERED = 1_500_000;

    /** One side's fate, by the number of blows struck at it. It is worked out only as far as it is needed. */
    private final class Fate {
        private final HealthDistribution wounds;

        /** The chance of each number of hurts, from the blows followed so far. */
        private final double[] hurts;

        /** At index n, the chance of being alive after n blows, and of being killed by the next. */
        private double[] alive = new double[32];

        private double[] diesNext = new double[32];
        private int followed;

        Fate(HealthDistribution wounds) {
            this.wounds = wounds;
            hurts = new double[wounds.alive.length];
            hurts[0] = 1;
            follow();
        }

        double aliveAfter(int blows) {
            if (blows == followed) {
                follow();
            }
            return alive[blows];
        }

        private void follow() {
            if (followed == alive.length) {
                alive = Arrays.copyOf(alive, 2 * followed);
                diesNext = Arrays.copyOf(diesNext, 2 * followed);
            }
            double hit = keepPossible(wounds.damage.hurts());
            double spared = wounds.damage.spares();
            double lives = 0;
            double nearDeath = 0;
            double oneFewer = 0;
            int count = Math.min(hurts.length, followed + 2);
            for (int taken = 0; taken < count; taken++) {
                double chance = hurts[taken];
                lives += chance * wounds.alive[taken];
                nearDeath += chance * wounds.diesNext[taken];
                hurts[taken] = keepPossible(chance * spared + oneFewer * hit);
                oneFewer = chance;
            }
            alive[followed] = keepPossible(lives);
            diesNext[followed++] = keepPossible(nearDeath * hit);
            work += count + 10;
            remembered++;
        }
    }

    private final Map<HealthDistribution, Fate> fates = new HashMap<>();
    private double[] weights = new double[64];
    private int longest;
    private int remembered;
    private double work;
    private boolean cutShort;
    private boolean tooLong;

    /** Adds a duel that is not a stalemate. */
    void add(DuelSolver.Victories duel, DuelSolver.Opening opening, double weight) {
        HealthDistribution first = duel.first().wounds;
        HealthDistribution second = duel.second().wounds;
        if (remembered > MOST_REMEMBERED) {
            fates.clear();
            remembered = 0;
        }
        if (!tooLong) {
            Fate ofFirst = fates.computeIfAbsent(first, Fate::new);
            Fate ofSecond = fates.computeIfAbsent(second, Fate::new);
            add(ofFirst, ofSecond, keepPossible(weight * opening.first()));
            add(ofSecond, ofFirst, keepPossible(weight * opening.second()));
        }
    }

    private void add(Fate opener, Fate other, double weight) {
        Fate striker = opener;
        Fate target = other;
        int struck = 0;
        int received = 0;
        double goesOn = weight == 0 ? 0 : 1;
        while (goesOn > NEGLIGIBLE && !tooLong) {
            int turn = target.wounds.damage.blows();
            int length = struck + received;
            if (length + turn >= weights.length) {
                weights = Arrays.copyOf(weights, 2 * weights.length);
            }
            double strikerAlive = striker.aliveAfter(received);
            for (int blow = 1; blow <= turn; blow++) {
                weights[length + blow] += weight * strikerAlive * target.diesNext[struck];
                goesOn = strikerAlive * target.aliveAfter(++struck);
            }
            longest = Math.max(longest, length + turn);
            work += 2 * turn;
            tooLong = longest > MOST_BLOWS || work > MOST_WORK;
            Fate next = target;
            target = striker;
            striker = next;
            int nextStruck = received;
            received = struck;
            struck = nextStruck;
        }
        cutShort |= goesOn > 0;
    }

    /** Empty if no duel was added, or one was too long to follow. */
    Optional<DuelLength> length() {
        return tooLong || longest == 0
                ? Optional.empty()
                : Optional.of(new DuelLength(Arrays.copyOf(weights, longest + 1), cutShort));
    }
}
