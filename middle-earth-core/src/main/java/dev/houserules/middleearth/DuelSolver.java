package dev.houserules.middleearth;

import java.util.Arrays;

/**
 * Works out a duel's exact odds. A <em>hurt</em> is a blow that does damage. Who deals the next one does not depend on anyone's health, so this only tracks how many each side has taken. Each side's {@link HealthDistribution} says how likely that many are to kill.
 */
final class DuelSolver {
    /** The most work to spend on exact odds, in multiplications as {@link #cost} estimates them. It is enough for any eight entrants of 200 health, even shuffled. */
    static final double BUDGET = 4e10;

    /** The cost of setting up any duel, however short. */
    static final double OVERHEAD = 20_000;

    private final HealthDistribution first;
    private final HealthDistribution second;

    /** At index n, the chance that this side deals the killing blow after taking n hurts. */
    private final double[] firstWonAfter;

    private final double[] secondWonAfter;

    /** At least one must be able to hurt the other. */
    DuelSolver(HealthDistribution first, HealthDistribution second, double firstOpens) {
        this.first = first;
        this.second = second;
        firstWonAfter = new double[first.alive.length];
        secondWonAfter = new double[second.alive.length];
        // A round in which nobody is hurt changes nothing, so count only the rounds in which someone is.
        double anyHurt = second.hurts + second.spares * first.hurts;
        double dealsOnOwnTurn = Probabilities.keepPossible(second.hurts / anyHurt);
        double takesOnOwnTurn = Probabilities.keepPossible(second.spares * (first.hurts / anyHurt));
        double dealsOutOfTurn = Probabilities.keepPossible(first.spares * (second.hurts / anyHurt));
        double takesOutOfTurn = Probabilities.keepPossible(first.hurts / anyHurt);
        double[] secondToStrike = new double[firstWonAfter.length];
        secondToStrike[0] = 1 - firstOpens;
        for (int dealt = 0; dealt < secondWonAfter.length; dealt++) {
            double firstToStrike = dealt == 0 ? firstOpens : 0;
            for (int taken = 0; taken < firstWonAfter.length; taken++) {
                double deals = Probabilities.keepPossible(
                        firstToStrike * dealsOnOwnTurn + secondToStrike[taken] * dealsOutOfTurn);
                double takes = Probabilities.keepPossible(
                        firstToStrike * takesOnOwnTurn + secondToStrike[taken] * takesOutOfTurn);
                firstWonAfter[taken] += deals * second.diesNext[dealt];
                secondWonAfter[dealt] += takes * first.diesNext[taken];
                secondToStrike[taken] = deals;
                firstToStrike = takes;
            }
        }
        Arrays.setAll(firstWonAfter, taken -> Probabilities.keepPossible(firstWonAfter[taken]));
        Arrays.setAll(secondWonAfter, dealt -> Probabilities.keepPossible(secondWonAfter[dealt]));
    }

    static double cost(Duel duel) {
        int firstHealth = duel.first().health();
        int secondHealth = duel.second().health();
        return OVERHEAD
                + cost(firstHealth, duel.ofSecond)
                + cost(secondHealth, duel.ofFirst)
                + 4.0
                        * HealthDistribution.mostHurts(firstHealth, duel.ofSecond)
                        * HealthDistribution.mostHurts(secondHealth, duel.ofFirst);
    }

    private static double cost(int health, Attack incoming) {
        double amounts = Math.min(health, incoming.mostDamage - incoming.leastDamage + 1);
        return amounts * health * HealthDistribution.mostHurts(health, incoming) / 2
                + (incoming.dice.max() - incoming.dice.min());
    }

    double firstWins() {
        return wins(firstWonAfter, first);
    }

    double secondWins() {
        return wins(secondWonAfter, second);
    }

    /** The chance of the first winning with each health. */
    double[] firstHealth() {
        return first.healthAfter(firstWonAfter);
    }

    double[] secondHealth() {
        return second.healthAfter(secondWonAfter);
    }

    private static double wins(double[] wonAfter, HealthDistribution wounds) {
        double wins = 0;
        for (int taken = 0; taken < wonAfter.length; taken++) {
            wins += wonAfter[taken] * wounds.alive[taken];
        }
        return Probabilities.keepPossible(wins);
    }
}
