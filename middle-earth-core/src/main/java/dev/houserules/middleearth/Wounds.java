package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.HashMap;
import java.util.Map;

/** Says how each loadout of a {@link Lineup} wounds each other, and what it costs to work that out. Not thread-safe. */
interface Wounds {
    /** Random loadouts bring thousands of much the same duels, which pay for shared tables. */
    static Wounds of(Lineup lineup) {
        return lineup.isRandom() ? new SharedWounds(lineup) : new Direct(lineup, new HashMap<>());
    }

    /** A health that is certain, as an array of chances. Do not change it. */
    double[] certainly(int health);

    /** How a target, whose health has these chances, falls to a striker. */
    HealthDistribution of(int target, double[] health, int striker);

    boolean isStalemate(int first, int second);

    /** Whether so many duels, spread evenly over the pairs of loadouts, are within the budget. Quick either way. */
    boolean canAfford(double duels);

    /** Works each duel out afresh, in little memory however much health there is. */
    record Direct(Lineup lineup, Map<Dice, double[]> rolls) implements Wounds {
        @Override
        public double[] certainly(int health) {
            return HealthDistribution.certainly(health);
        }

        @Override
        public HealthDistribution of(int target, double[] health, int striker) {
            Damage damage = Damage.of(
                    attack(striker, target),
                    lineup.fighter(target).fullHealth(),
                    dice -> rolls.computeIfAbsent(dice, Dice::distribution));
            return new HealthDistribution(health, damage, null);
        }

        @Override
        public boolean isStalemate(int first, int second) {
            return !attack(first, second).canHurt() && !attack(second, first).canHurt();
        }

        @Override
        public boolean canAfford(double duels) {
            double each = duels / lineup.pairs();
            double[] cost = {duels * DuelSolver.OVERHEAD};
            return lineup.allPairs((first, second) -> {
                cost[0] += (DuelSolver.cost(lineup.duelAtFullHealth(first, second)) - DuelSolver.OVERHEAD) * each;
                return cost[0] <= DuelSolver.BUDGET;
            });
        }

        private Attack attack(int striker, int target) {
            return Attack.of(lineup.fighter(striker), lineup.fighter(target), lineup.rules);
        }
    }
}
