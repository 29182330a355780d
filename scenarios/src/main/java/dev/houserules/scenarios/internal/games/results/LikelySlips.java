package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Swiss;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Notices entries that the rules allow, but that are more often a slip than meant. */
final class LikelySlips {
    /** Two sides in a league's round, or with round 0 anywhere in a Swiss event. */
    private record Pair(Set<String> sides, int round) {}

    private final IdentityHashMap<Competition<String>, Map<Pair, Match<String>>> lastMeetings = new IdentityHashMap<>();
    private boolean hasSeenARepeat;

    /** Returns a warning about an entry that has just been recorded. Only the first repeated game gets one. */
    Optional<String> in(Entry entry, Optional<Match<String>> match, Competition<String> competition) {
        if (entry.action() instanceof Entry.Bye bye && competition instanceof Swiss<String> swiss) {
            return bye.points()
                    .filter(points -> points > swiss.rules().winPoints())
                    .map(points -> "this bye is worth more than a win; check its `points`");
        }
        if (hasSeenARepeat || !(entry.action() instanceof Entry.Game game)) {
            return Optional.empty();
        }
        Optional<String> repeat = match.flatMap(played -> repeat(game.meeting(), played, competition))
                .map(text -> text + "; to correct a result, edit its line");
        hasSeenARepeat = repeat.isPresent();
        return repeat;
    }

    private Optional<String> repeat(Meeting<String> written, Match<String> match, Competition<String> competition) {
        int round = match.fixture().round();
        String sides = written.first() + " and " + written.second();
        if (competition instanceof Swiss<String> swiss) {
            return earlier(competition, match, 0)
                    .filter(met ->
                            written.round() == 0 && round < swiss.entrants().size())
                    .map(met -> sides + " met in round " + met.fixture().round()
                            + ", so this is taken for a rematch in round " + round
                            + "; if it is one, give its `round`");
        }
        if (competition instanceof FixtureList<String> && written.round() > 0) {
            return earlier(competition, match, round)
                    .filter(met -> met.first().equals(match.first()) && !areOnDifferentDates(met, match))
                    .map(met -> sides + " already have a result in round " + round + ", and both are counted");
        }
        return Optional.empty();
    }

    private Optional<Match<String>> earlier(Competition<String> competition, Match<String> match, int round) {
        return Optional.ofNullable(lastMeetings
                .computeIfAbsent(competition, unseen -> new HashMap<>())
                .put(new Pair(Set.of(match.first(), match.second()), round), match));
    }

    private static boolean areOnDifferentDates(Match<String> one, Match<String> other) {
        Optional<String> date = one.fixture().date();
        return date.isPresent()
                && other.fixture().date().filter(its -> !its.equals(date.get())).isPresent();
    }
}
