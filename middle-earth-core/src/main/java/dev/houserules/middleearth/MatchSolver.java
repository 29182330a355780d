package dev.houserules.middleearth;

import static dev.houserules.middleearth.Probabilities.keepPossible;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exact result of a match between two entrants whose loadout and health are uncertain. */
final class MatchSolver {
    /**
     * A loadout that may reach a place in the bracket, after a given number of duels.
     *
     * @param seat its position in the list of entrants after any shuffle, which settles a stalemate
     * @param health times the weight, the chance of being there with each health
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Contender(int loadout, int seat, int duels, double weight, double[] health) {}

    /** Adds up how one contender fares against all who may be on the other side of a match. */
    final class Side {
        final Contender contender;
        double wins;
        double dies;
        double losesAlive;
        private final double present;
        private final boolean keepsHealth;
        private @Nullable HealthLeft asItCame;
        private @Nullable HealthLeft afterRecovery;

        private Side(Contender contender, boolean keepsHealth) {
            this.contender = contender;
            this.present = keepPossible(contender.weight * Probabilities.total(contender.health));
            this.keepsHealth = keepsHealth;
        }

        /** Adds the chance of winning with each health. */
        void addHealthTo(double[] health) {
            if (asItCame != null) {
                Probabilities.addScaled(health, asItCame.chances(), 1);
            }
            if (afterRecovery != null) {
                Probabilities.addScaled(health, afterRecovery.chances(), 1);
            }
        }

        private double[] start(boolean restored) {
            return restored ? wounds.certainly(lineup.fighter(contender.loadout).fullHealth()) : contender.health;
        }

        /** What the chances of {@link #start} are multiplied by. */
        private double weight(boolean restored) {
            return restored ? present : contender.weight;
        }

        private HealthLeft left(boolean restored) {
            if (restored) {
                afterRecovery = afterRecovery == null ? new HealthLeft(start(true)) : afterRecovery;
                return afterRecovery;
            }
            asItCame = asItCame == null ? new HealthLeft(start(false)) : asItCame;
            return asItCame;
        }

        private void kills(Side loser, Victory victory, double scale, boolean restored) {
            wins += victory.probability * scale;
            loser.dies += victory.probability * scale;
            if (keepsHealth && victory.probability > 0) {
                left(restored).add(victory, scale);
            }
        }

        private void outlasts(Side loser, double share, boolean restored) {
            double scale = keepPossible(loser.present * share);
            wins += present * scale;
            loser.losesAlive += present * scale;
            if (keepsHealth && share > 0) {
                left(restored).addUnhurt(keepPossible(weight(restored) * scale));
            }
        }
    }

    private record Meeting(int first, int second, double firstOnTie) {}

    private final Championship rules;
    private final Lineup lineup;
    private final Wounds wounds;

    /** Results at full health, kept because a shuffled bracket asks for the same pair many times. */
    private final Map<Meeting, DuelSolver.Victories> fresh = new HashMap<>();

    MatchSolver(Championship rules, Lineup lineup, Wounds wounds) {
        this.rules = rules;
        this.lineup = lineup;
        this.wounds = wounds;
    }

    Side side(Contender contender, boolean keepsHealth) {
        return new Side(contender, keepsHealth);
    }

    /**
     * Adds a share of a match to both sides.
     *
     * @param eitherWayRound whether each is as likely as the other to be the match's first side
     */
    void play(Side first, Side second, double share, boolean eitherWayRound, int bestOf) {
        boolean restored = rules.recovery.restores(first.contender.duels, second.contender.duels);
        if (wounds.isStalemate(first.contender.loadout, second.contender.loadout)) {
            double firstIsEarlier = eitherWayRound ? 0.5 : first.contender.seat < second.contender.seat ? 1 : 0;
            first.outlasts(second, share * firstIsEarlier, restored);
            second.outlasts(first, share * (1 - firstIsEarlier), restored);
            return;
        }
        double firstOnTie = eitherWayRound || rules.firstStrike == Championship.FirstStrike.COIN ? 0.5 : 1;
        double scale = keepPossible(first.weight(restored) * second.weight(restored) * share);
        if (rules.hasBouts()) {
            bouts(first, second, firstOnTie, scale, bestOf);
            return;
        }
        DuelSolver.Victories result = duel(first, second, firstOnTie, restored);
        first.kills(second, result.first(), scale, restored);
        second.kills(first, result.second(), scale, restored);
    }

    private DuelSolver.Victories duel(Side first, Side second, double firstOnTie, boolean restored) {
        return restored && rules.shuffled && !lineup.isRandom()
                ? fresh.computeIfAbsent(
                        new Meeting(first.contender.loadout, second.contender.loadout, firstOnTie),
                        meeting -> solve(first, second, firstOnTie, true))
                : solve(first, second, firstOnTie, restored);
    }

    private DuelSolver.Victories solve(Side first, Side second, double firstOnTie, boolean restored) {
        int one = first.contender.loadout;
        int other = second.contender.loadout;
        return DuelSolver.solve(
                wounds.of(one, first.start(restored), other),
                wounds.of(other, second.start(restored), one),
                lineup.opening(one, other, firstOnTie));
    }

    /** Solves a best-of as if all its games were played, which gives the same winner. */
    private void bouts(Side first, Side second, double firstOnTie, double scale, int games) {
        DuelSolver.Victories firstOpens = duel(first, second, 1, true);
        DuelSolver.Victories[] byOpener = {
            firstOpens,
            DuelSolver.solve(
                    firstOpens.first().wounds,
                    firstOpens.second().wounds,
                    lineup.opening(first.contender.loadout, second.contender.loadout, 0))
        };
        for (int opener = 0; opener < 2; opener++) {
            double[] byWins = new double[games + 1];
            byWins[0] = opener == 0 ? firstOnTie : 1 - firstOnTie;
            for (int game = 0; game < games; game++) {
                double won = byOpener[(opener + game) % 2].first().probability;
                double lost = byOpener[(opener + game) % 2].second().probability;
                for (int wins = game + 1; wins >= 0; wins--) {
                    byWins[wins] = keepPossible(byWins[wins] * lost + (wins == 0 ? 0 : byWins[wins - 1] * won));
                }
            }
            for (int wins = 0; wins <= games; wins++) {
                (2 * wins > games ? first : second).wins += byWins[wins] * scale;
                (2 * wins > games ? second : first).losesAlive += byWins[wins] * scale;
            }
        }
    }
}
