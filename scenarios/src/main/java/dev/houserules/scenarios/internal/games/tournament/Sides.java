package dev.houserules.scenarios.internal.games.tournament;

import com.google.common.primitives.Ints;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Source;
import dev.houserules.brackets.Tournament;
import java.util.Optional;

/** What is known so far of the two sides of a fixture. */
final class Sides {
    static final String UNKNOWN = "?";
    static final String WALKOVER = "w/o";

    private Sides() {}

    /** A side is known once its own last match is over, even if its opponent is not. */
    static Optional<String> known(Tournament<?> tournament, Source side) {
        if (side instanceof Source.WinnerOf winner) {
            return tournament.match(winner.fixture()).flatMap(Match::winner).map(Object::toString);
        }
        if (side instanceof Source.LoserOf loser) {
            return tournament.match(loser.fixture()).flatMap(Match::loser).map(Object::toString);
        }
        return Optional.of(
                tournament.entrants().get(((Source.Entrant) side).index()).toString());
    }

    /** The match that will decide a side, if both of its own sides are known and it is not over. */
    static Optional<Match<?>> awaited(Tournament<?> tournament, Source side) {
        if (side instanceof Source.Entrant) {
            return Optional.empty();
        }
        int fixture = side instanceof Source.WinnerOf winner ? winner.fixture() : ((Source.LoserOf) side).fixture();
        return tournament.match(fixture).filter(match -> !match.isComplete()).map(match -> match);
    }

    static String role(Source side) {
        return side instanceof Source.WinnerOf ? "winner of " : "loser of ";
    }

    /** A name, or "loser of Bo v Cy", or a question mark. */
    static String described(Tournament<?> tournament, Source side) {
        return known(tournament, side)
                .or(() -> awaited(tournament, side).map(match -> role(side) + match))
                .orElse(UNKNOWN);
    }

    /** The outcome, unless it is a win with no scores; or, of a match under way, the games won in a best-of, the sums over two legs, and otherwise the last tied game. */
    static Optional<Outcome> scoreSoFar(Match<?> match) {
        if (match.isComplete() || match.games().isEmpty()) {
            return match.outcome()
                    .filter(end -> !match.isWalkover()
                            && (match.legs() > 1
                                    || end.verdict() == Outcome.Verdict.DRAW
                                    || end.firstScore() != 0
                                    || end.secondScore() != 0));
        }
        if (match.legs() > 1) {
            return Optional.of(Outcome.ofScores(
                    Ints.saturatedCast(match.games().stream()
                            .mapToLong(Outcome::firstScore)
                            .sum()),
                    Ints.saturatedCast(match.games().stream()
                            .mapToLong(Outcome::secondScore)
                            .sum())));
        }
        return Optional.of(
                match.bestOf() > 1
                        ? Outcome.ofScores(match.firstWins(), match.secondWins())
                        : match.games().get(match.games().size() - 1));
    }
}
