package dev.houserules.middleearth;

import java.util.Arrays;

/**
 * A duel solved exactly. Who lands the next hurt does not depend on anyone's health, so a duel is a race over (hurts
 * dealt, hurts taken), and each side's {@link Wounds} can be worked out alone.
 */
final class Race {
    /** In multiply-adds, as {@link #cost} estimates them. Any eight of 200 health fit, even shuffled. */
    static final double BUDGET = 4e10;

    /** What any race costs to set up. */
    static final double OVERHEAD = 20_000;

    private final Wounds first;
    private final Wounds second;

    /** By the hurts that the winner took: the chance of dealing the last blow just then. */
    private final double[] firstWonAfter;

    private final double[] secondWonAfter;

    /** At least one must be able to hurt the other. */
    Race(Wounds first, Wounds second, double firstOpens) {
        this.first = first;
        this.second = second;
        firstWonAfter = new double[first.alive.length];
        secondWonAfter = new double[second.alive.length];
        // Dividing by the chance that a pair of blows hurts someone removes the loop of two misses.
        double anyHurt = second.hurts + second.spares * first.hurts;
        double dealsOnOwnTurn = Mass.keep(second.hurts / anyHurt);
        double takesOnOwnTurn = Mass.keep(second.spares * (first.hurts / anyHurt));
        double dealsOutOfTurn = Mass.keep(first.spares * (second.hurts / anyHurt));
        double takesOutOfTurn = Mass.keep(first.hurts / anyHurt);
        double[] secondToStrike = new double[firstWonAfter.length];
        secondToStrike[0] = 1 - firstOpens;
        for (int dealt = 0; dealt < secondWonAfter.length; dealt++) {
            double firstToStrike = dealt == 0 ? firstOpens : 0;
            for (int taken = 0; taken < firstWonAfter.length; taken++) {
                double deals = Mass.keep(firstToStrike * dealsOnOwnTurn + secondToStrike[taken] * dealsOutOfTurn);
                double takes = Mass.keep(firstToStrike * takesOnOwnTurn + secondToStrike[taken] * takesOutOfTurn);
                firstWonAfter[taken] += deals * second.diesNext[dealt];
                secondWonAfter[dealt] += takes * first.diesNext[taken];
                secondToStrike[taken] = deals;
                firstToStrike = takes;
            }
        }
        Arrays.setAll(firstWonAfter, taken -> Mass.keep(firstWonAfter[taken]));
        Arrays.setAll(secondWonAfter, dealt -> Mass.keep(secondWonAfter[dealt]));
    }

    static double cost(Duel duel) {
        int firstHealth = duel.first().health();
        int secondHealth = duel.second().health();
        return OVERHEAD
                + cost(firstHealth, duel.ofSecond)
                + cost(secondHealth, duel.ofFirst)
                + 4.0 * Wounds.mostHurts(firstHealth, duel.ofSecond) * Wounds.mostHurts(secondHealth, duel.ofFirst);
    }

    private static double cost(int health, Attack incoming) {
        double amounts = Math.min(health, incoming.mostDamage - incoming.leastDamage + 1);
        return amounts * health * Wounds.mostHurts(health, incoming) / 2 + (incoming.dice.max() - incoming.dice.min());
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

    private static double wins(double[] wonAfter, Wounds wounds) {
        double wins = 0;
        for (int taken = 0; taken < wonAfter.length; taken++) {
            wins += wonAfter[taken] * wounds.alive[taken];
        }
        return Mass.keep(wins);
    }
}
