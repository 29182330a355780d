package dev.houserules.scenarios.internal.games.bowling.tournament;

import com.google.common.collect.Ordering;
import com.google.common.collect.Streams;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.source.FaultException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;

/** Decides each game of a tournament from the scores that were bowled, or throws {@code out-of-games}. */
final class MatchReferee {
    /** Which of an entrant's games a match uses. */
    enum GameChoice {
        NEXT_UNUSED,
        BY_ROUND
    }

    private final TournamentKeys.Rules rules;
    private final GameChoice choice;
    private final EntrantScores scores;

    /** The order of the list, which a random draw does not change. */
    private final Comparator<String> asListed;

    private final Map<String, Iterator<Integer>> unused = new HashMap<>();
    private final Map<Integer, Boolean> roundsBowled = new HashMap<>();

    MatchReferee(TournamentKeys.Rules rules, GameChoice choice, EntrantScores scores) {
        this.rules = rules;
        this.choice = choice;
        this.scores = scores;
        this.asListed = Ordering.explicit(rules.entrants());
    }

    Outcome decide(Match<String> match) {
        return switch (choice) {
            case NEXT_UNUSED -> Outcome.ofScores(nextUnused(match.first(), match), nextUnused(match.second(), match));
            case BY_ROUND -> byRound(match);
        };
    }

    private int nextUnused(String entrant, Match<String> match) {
        Iterator<Integer> games =
                unused.computeIfAbsent(entrant, name -> scores.all(name).iterator());
        if (games.hasNext()) {
            return games.next();
        }
        String tie = Streams.findLast(match.games().stream())
                .filter(last -> last.verdict() == Outcome.Verdict.DRAW)
                .map(last -> ", after their tie at " + last.firstScore())
                .orElse("");
        throw outOfGames(entrant + " has no complete game left for " + describe(match) + tie);
    }

    private Outcome byRound(Match<String> match) {
        int round = match.fixture().round();
        // A missing game loses, but a round that nobody has bowled is still to come.
        if (!roundsBowled.computeIfAbsent(
                round,
                number -> rules.entrants().stream()
                        .anyMatch(entrant -> scores.ofLastWeek(entrant, number).isPresent()))) {
            throw outOfGames("no entrant has a game " + round + " for " + describe(match));
        }
        Optional<Integer> first = scores.ofLastWeek(match.first(), round);
        Optional<Integer> second = scores.ofLastWeek(match.second(), round);
        Outcome.Verdict verdict = Outcome.ofScores(first.orElse(Integer.MIN_VALUE), second.orElse(Integer.MIN_VALUE))
                .verdict();
        if (verdict == Outcome.Verdict.DRAW && !rules.format().allowsDraws()) {
            verdict = asListed.compare(match.first(), match.second()) < 0
                    ? Outcome.Verdict.FIRST
                    : Outcome.Verdict.SECOND;
        }
        return new Outcome(verdict, first.orElse(0), second.orElse(0));
    }

    private static String describe(Match<String> match) {
        return "match " + (match.fixture().index() + 1) + ", " + match + ", in round "
                + match.fixture().round();
    }

    private FaultException outOfGames(String why) {
        return new FaultException(rules.at(), "out-of-games", why);
    }
}
