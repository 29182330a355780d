package dev.houserules.brackets;

import dev.houserules.brackets.Outcome.Verdict;
import java.util.List;

/** Decides a match of two legs, by the rule that {@link TournamentFormat#withLegs} states. */
final class TwoLegs {
    private TwoLegs() {}

    /**
     * The sums of the scores, and who has won. The verdict is a draw while another game is needed.
     *
     * @param turned has bit N set if the match's second side was at home in leg N, from 0
     */
    static Outcome aggregate(List<Outcome> games, int turned, boolean awayGoals) {
        long first = 0;
        long second = 0;
        for (Outcome game : games) {
            first += game.firstScore();
            second += game.secondScore();
        }
        if (first != (int) first || second != (int) second) {
            throw new IllegalArgumentException("a side's scores in a match have a limit of 2,147,483,647 in all");
        }
        if (games.size() < 2) {
            return new Outcome(Verdict.DRAW, (int) first, (int) second);
        }
        long lead = first - second;
        if (lead == 0 && awayGoals) {
            lead = awayLead(games, turned);
        }
        Verdict winner = lead == 0 ? shootOut(games.get(games.size() - 1)) : lead > 0 ? Verdict.FIRST : Verdict.SECOND;
        return new Outcome(winner, (int) first, (int) second);
    }

    static byte turnedAfter(byte turned, int game, boolean isTurned) {
        return isTurned && game < 2 ? (byte) (turned | 1 << game) : turned;
    }

    static boolean isTurned(int turned, int game) {
        return game < 2 && (turned >> game & 1) == 1;
    }

    /** Only the two legs count, since nobody is at home in a play-off. */
    private static long awayLead(List<Outcome> games, int turned) {
        long lead = 0;
        for (int leg = 0; leg < 2; leg++) {
            Outcome game = games.get(leg);
            lead += isTurned(turned, leg) ? game.firstScore() : -(long) game.secondScore();
        }
        return lead;
    }

    /** A verdict that only repeats the scores says nothing more than the sums do. */
    private static Verdict shootOut(Outcome game) {
        Verdict byScores =
                Outcome.ofScores(game.firstScore(), game.secondScore()).verdict();
        return game.verdict() == byScores ? Verdict.DRAW : game.verdict();
    }
}
