package dev.houserules.middleearth;

import static dev.houserules.middleearth.Probabilities.keepPossible;

import java.util.Arrays;

/**
 * Works out a duel's exact odds. A <em>hurt</em> is a blow that does damage. Who deals the next one does not depend on
 * anyone's health, so this only tracks how many each side has taken. Each side's {@link HealthDistribution} says how
 * likely that many are to kill.
 */
final class DuelSolver {
    /** The most work to spend on exact odds, in multiplications as {@link #cost} estimates them. It is enough for any eight entrants of 200 health, even shuffled. */
    static final double BUDGET = 4e10;

    /** The cost of setting up any duel, however short. */
    static final double OVERHEAD = 20_000;

    /** The chances that each side has the first turn. */
    record Opening(double first, double second) {
        static Opening of(OpposedRoll initiative, double firstOnTie) {
            double ties = keepPossible(initiative.ties());
            return new Opening(
                    keepPossible(initiative.wins() + ties * firstOnTie),
                    keepPossible(initiative.loses() + ties * (1 - firstOnTie)));
        }
    }

    record Victories(Victory first, Victory second) {}

    private final HealthDistribution first;
    private final HealthDistribution second;

    /** At index n, the chance that this side deals the killing blow after taking n hurts. */
    private final double[] firstWonAfter;

    private final double[] secondWonAfter;

    private DuelSolver(HealthDistribution first, HealthDistribution second) {
        this.first = first;
        this.second = second;
        firstWonAfter = new double[first.alive.length];
        secondWonAfter = new double[second.alive.length];
    }

    /** At least one must be able to hurt the other. */
    static Victories solve(HealthDistribution first, HealthDistribution second, Opening opening) {
        DuelSolver solver = new DuelSolver(first, second);
        if (first.damage.blows() == 1 && second.damage.blows() == 1) {
            solver.oneBlowEach(opening);
        } else {
            solver.severalBlows(opening);
        }
        return new Victories(new Victory(first, solver.firstWonAfter), new Victory(second, solver.secondWonAfter));
    }

    static double cost(Duel duel) {
        int firstHealth = duel.first().health();
        int secondHealth = duel.second().health();
        return OVERHEAD
                + cost(firstHealth, duel.ofSecond)
                + cost(secondHealth, duel.ofFirst)
                + 2.0
                        * (duel.ofFirst.blows + duel.ofSecond.blows)
                        * HealthDistribution.mostHurts(firstHealth, duel.ofSecond)
                        * HealthDistribution.mostHurts(secondHealth, duel.ofFirst);
    }

    private static double cost(int health, Attack incoming) {
        double amounts = Math.min(health, incoming.mostDamage - incoming.leastDamage + 1);
        return amounts * health * HealthDistribution.mostHurts(health, incoming) / 2
                + (incoming.critDice.max() - incoming.critDice.min());
    }

    /** The usual case of {@link #severalBlows}, which is several times faster without its loops over a round. */
    private void oneBlowEach(Opening opening) {
        Damage dealing = second.damage;
        Damage taking = first.damage;
        // A round in which nobody is hurt changes nothing, so count only the rounds in which someone is.
        double anyHurt = dealing.hurts() + dealing.spares() * taking.hurts();
        double dealsOnOwnTurn = keepPossible(dealing.hurts() / anyHurt);
        double takesOnOwnTurn = keepPossible(dealing.spares() * keepPossible(taking.hurts() / anyHurt));
        double dealsOutOfTurn = keepPossible(taking.spares() * dealsOnOwnTurn);
        double takesOutOfTurn = keepPossible(taking.hurts() / anyHurt);
        double[] secondToStrike = new double[firstWonAfter.length];
        secondToStrike[0] = opening.second;
        for (int dealt = 0; dealt < secondWonAfter.length; dealt++) {
            double firstToStrike = dealt == 0 ? opening.first : 0;
            double kills = second.diesNext[dealt];
            double killed = 0;
            for (int taken = 0; taken < firstWonAfter.length; taken++) {
                double deals = keepPossible(firstToStrike * dealsOnOwnTurn + secondToStrike[taken] * dealsOutOfTurn);
                double takes = keepPossible(firstToStrike * takesOnOwnTurn + secondToStrike[taken] * takesOutOfTurn);
                firstWonAfter[taken] += deals * kills;
                killed += takes * first.diesNext[taken];
                secondToStrike[taken] = deals;
                firstToStrike = takes;
            }
            secondWonAfter[dealt] = killed;
        }
    }

    /** A round is all of the first side's blows and then all of the second's. */
    private void severalBlows(Opening opening) {
        int own = second.damage.blows();
        int round = own + first.damage.blows();
        double[] hurts = new double[round];
        double[] spares = new double[round];
        for (int blow = 0; blow < round; blow++) {
            Damage damage = blow < own ? second.damage : first.damage;
            hurts[blow] = keepPossible(damage.hurts());
            spares[blow] = damage.spares();
        }
        double[] hurtsNext = nextHurtOfARound(own, spares);
        // hurtAt[n][b] is the chance that the first side has been hurt n times, and that the latest hurt to either
        // side came from blow b of the round.
        double[][] hurtAt = new double[firstWonAfter.length][round];
        hurtAt[0][round - 1] = opening.first;
        hurtAt[0][own - 1] = opening.second;
        for (int dealt = 0; dealt < secondWonAfter.length; dealt++) {
            for (int taken = 0; taken < firstWonAfter.length; taken++) {
                double[] now = hurtAt[taken];
                // The entries for the first side's blows are already here, from the previous value of `dealt`.
                // Those for the second side's blows come from the previous value of `taken`.
                if (taken > 0) {
                    System.arraycopy(hurtAt[taken - 1], own, now, own, round - own);
                } else if (dealt > 0) {
                    Arrays.fill(now, own, round, 0);
                }
                double reaches = 0;
                for (int blow = 0; blow < round; blow++) {
                    double goesOn = keepPossible(reaches * spares[blow]) + now[blow];
                    now[blow] = reaches * hurts[blow];
                    reaches = goesOn;
                }
                double deals = finish(now, 0, own, reaches, hurtsNext);
                double takes = finish(now, own, round, reaches, hurtsNext);
                firstWonAfter[taken] += deals * second.diesNext[dealt];
                secondWonAfter[dealt] += takes * first.diesNext[taken];
            }
        }
    }

    /** Adds the hurts that wait for a later round to some blows of this one, and returns their total. */
    private static double finish(double[] hurtAt, int from, int to, double newRound, double[] hurtsNext) {
        double total = 0;
        for (int blow = from; blow < to; blow++) {
            hurtAt[blow] = keepPossible(hurtAt[blow] + newRound * hurtsNext[blow]);
            total += hurtAt[blow];
        }
        return total;
    }

    /** From the start of a round, the chance that the next hurt comes from each blow, of that round or a later one. */
    private double[] nextHurtOfARound(int own, double[] spares) {
        double[] shares = new double[spares.length];
        double likelier = Math.max(first.damage.hurts(), second.damage.hurts());
        double reaches = 1;
        for (int blow = 0; blow < shares.length; blow++) {
            shares[blow] = reaches * keepPossible((blow < own ? second : first).damage.hurts() / likelier);
            reaches = keepPossible(reaches * spares[blow]);
        }
        double anyHurt = Probabilities.total(shares);
        Arrays.setAll(shares, blow -> keepPossible(shares[blow] / anyHurt));
        return shares;
    }
}
