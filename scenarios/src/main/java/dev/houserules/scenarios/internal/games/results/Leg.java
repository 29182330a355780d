package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.scenarios.internal.games.results.table.ResultRow;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/**
 * A game as it was written, which a match of two legs needs: an {@link Outcome} cannot tell 0-0 from no scores, or a win from
 * a win and a shoot-out.
 *
 * @param sides the home side first
 * @param scores two or none
 * @param named who was given as the winner, or won the shoot-out
 */
record Leg(Node at, List<String> sides, List<Integer> scores, Optional<Outcome.Verdict> named) {
    /** A row's verdict names a winner only if it says more than the scores do. */
    static Leg of(Node at, List<String> sides, ResultRow.Played row) {
        Leg scored = new Leg(at, sides, row.scores(), row.shootOut());
        return row.shootOut().isPresent() || row.verdict() == scored.byScores().verdict()
                ? scored
                : new Leg(at, sides, row.scores(), Optional.of(row.verdict()));
    }

    /** Records it if the two now have a match of two legs. Otherwise it is empty, and is for the caller to record. */
    Optional<Match<String>> recordIn(Tournament<String> tournament) {
        boolean mayHaveLegs = tournament.bracket().format().legs() > 1
                || tournament.bracket().format().finalLegs() > 1;
        if (!mayHaveLegs || !tournament.canPlay(sides.get(0), sides.get(1))) {
            return Optional.empty();
        }
        List<Match<String>> met = tournament.between(sides.get(0), sides.get(1));
        Match<String> before = met.get(met.size() - 1);
        Optional<Match<String>> after = before.legs() > 1
                ? Optional.of(record(tournament, before.games().size()))
                : Optional.empty();
        Optional<String> winner = named.map(side -> sides.get(side == Outcome.Verdict.FIRST ? 0 : 1));
        if (!after.flatMap(Match::winner).equals(winner)) {
            refuseIfWinnerScoredLess();
        }
        return after;
    }

    void refuseIfWinnerScoredLess() {
        Outcome.Verdict ahead = byScores().verdict();
        if (named.isPresent() && ahead != Outcome.Verdict.DRAW && ahead != named.get()) {
            throw refusal("the winner " + sides.get(named.get() == Outcome.Verdict.FIRST ? 0 : 1)
                    + " has the lower score, which is possible only in the game"
                    + " that wins them a match of two legs; scores go in the order of the sides");
        }
    }

    private Match<String> record(Tournament<String> tournament, int played) {
        if (scores.isEmpty() && played < 2) {
            throw refusal("each of two legs needs its scores, since their sums decide the match");
        }
        Match<String> match = add(tournament, byScores());
        return named.isPresent() && played > 0 && !match.isComplete()
                ? add(tournament, new Outcome(named.get(), 0, 0))
                : match;
    }

    private Match<String> add(Tournament<String> tournament, Outcome game) {
        try {
            return tournament.record(sides.get(0), sides.get(1), game);
        } catch (IllegalArgumentException sumTooLarge) {
            throw new FaultException(at, Fault.LIMIT, String.valueOf(sumTooLarge.getMessage()));
        }
    }

    private Outcome byScores() {
        return scores.isEmpty() ? Outcome.DRAW : Outcome.ofScores(scores.get(0), scores.get(1));
    }

    private FaultException refusal(String message) {
        return new FaultException(at, Fault.BAD_VALUE, message);
    }
}
