package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The exact result of a match between two entrants whose health is uncertain. */
final class MatchSolver {
    /**
     * An entrant who may reach a place in the bracket, after a given number of duels.
     *
     * @param seat its position in the list of entrants after any shuffle, which settles a stalemate
     * @param health the chance of being there with each health; it sums to the chance of being there at all
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Contender(int entrant, int seat, int duels, double[] health) {
        double probability() {
            return Probabilities.total(health);
        }
    }

    /** For each side, the chance of winning with each health left. Multiply these by {@code scale}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(double[] first, double[] second, double scale, boolean lethal) {}

    private final Championship rules;
    private final List<Fighter> entrants;
    private final Map<Dice, double[]> rolls = new HashMap<>();

    /** Results at full health, kept because a shuffled bracket asks for the same pair many times. */
    private final Map<Integer, Result> fresh = new HashMap<>();

    MatchSolver(Championship rules, List<Fighter> entrants) {
        this.rules = rules;
        this.entrants = entrants;
    }

    Duel duel(int first, int second) {
        return new Duel(restored(first), restored(second), rules.duelRules);
    }

    Result of(Contender first, Contender second) {
        if (!rules.recovery.restores(first.duels, second.duels)) {
            return fight(first, second);
        }
        Result result = rules.shuffled
                ? fresh.computeIfAbsent(
                        2 * (first.entrant * entrants.size() + second.entrant) + (first.seat < second.seat ? 0 : 1),
                        pair -> fight(fresh(first), fresh(second)))
                : fight(fresh(first), fresh(second));
        return new Result(
                result.first,
                result.second,
                Probabilities.keepPossible(first.probability() * second.probability()),
                result.lethal);
    }

    private Result fight(Contender first, Contender second) {
        Duel duel = duel(first.entrant, second.entrant);
        if (duel.isStalemate()) {
            return first.seat < second.seat
                    ? new Result(first.health, new double[0], second.probability(), false)
                    : new Result(new double[0], second.health, first.probability(), false);
        }
        HealthDistribution ofFirst = new HealthDistribution(
                first.health, duel.ofSecond, rolls.computeIfAbsent(duel.second().attack(), Dice::distribution));
        HealthDistribution ofSecond = new HealthDistribution(
                second.health, duel.ofFirst, rolls.computeIfAbsent(duel.first().attack(), Dice::distribution));
        double firstOpens = rules.firstStrike == Championship.FirstStrike.COIN ? 0.5 : 1;
        if (rules.hasBouts()) {
            return bouts(
                    new DuelSolver[] {new DuelSolver(ofFirst, ofSecond, 1), new DuelSolver(ofFirst, ofSecond, 0)},
                    firstOpens);
        }
        DuelSolver solver = new DuelSolver(ofFirst, ofSecond, firstOpens);
        return new Result(solver.firstHealth(), solver.secondHealth(), 1, true);
    }

    /** Solves a best-of as if all its games were played, which gives the same winner. The winner is given 1 health, because it is restored before the next match anyway. */
    private Result bouts(DuelSolver[] byOpener, double firstOpens) {
        int games = rules.format().bestOf();
        double[] first = new double[2];
        double[] second = new double[2];
        for (int opener = 0; opener < 2; opener++) {
            double[] byWins = new double[games + 1];
            byWins[0] = opener == 0 ? firstOpens : 1 - firstOpens;
            for (int game = 0; game < games; game++) {
                DuelSolver solver = byOpener[(opener + game) % 2];
                double won = solver.firstWins();
                double lost = solver.secondWins();
                for (int wins = games; wins >= 0; wins--) {
                    byWins[wins] =
                            Probabilities.keepPossible(byWins[wins] * lost + (wins == 0 ? 0 : byWins[wins - 1] * won));
                }
            }
            for (int wins = 0; wins <= games; wins++) {
                (2 * wins > games ? first : second)[1] += byWins[wins];
            }
        }
        return new Result(first, second, 1, false);
    }

    private Contender fresh(Contender contender) {
        return new Contender(
                contender.entrant,
                contender.seat,
                0,
                HealthDistribution.certainly(restored(contender.entrant).health()));
    }

    private Fighter restored(int entrant) {
        return entrants.get(entrant).withHealth(entrants.get(entrant).fullHealth());
    }
}
