package dev.houserules.scenarios.internal.games.bowling.tournament;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.entry.GamesFrom;
import dev.houserules.scenarios.internal.games.tournament.MatchKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** The keys of a bowling scenario's {@code tournament}. */
final class BowlingTournamentKeys {
    /** Either a list of names, or how many to take from the top of the standings. */
    record Entrants(List<Node.Scalar> listed, Optional<Integer> top) {}

    private static final Key<Integer> TOP =
            Key.of("top", ValueReaders.whole(2, 65_536), "How many players enter, by their pins with handicap.");
    static final Key<Entrants> ENTRANTS = Key.of(
            "entrants",
            ValueReaders.wordOrMap(
                    ValueReaders.list(ValueReaders.NAME).map(names -> new Entrants(names, Optional.empty())),
                    Form.of("a cut", TOP).requiring(TOP).map(cut -> new Entrants(List.of(), cut.get(TOP)))),
            "The players or teams who take part, or the best players, as in {top: 4}. The default is every player.");
    static final Key<MatchReferee.GameChoice> GAMES = Key.of(
            "games",
            ValueReaders.keyword(MatchReferee.GameChoice.class),
            "A match takes each side's next game (next-unused), or round N takes game N of the last week (by-round).");
    static final Key<Fields> GAMES_FROM = Key.of(
            "games-from", GamesFrom.TABLE, "A table of games for the tournament alone. They count in no average.");
    static final Form FORM = TournamentKeys.form(ENTRANTS).plus("a tournament", MatchKeys.FINAL, GAMES, GAMES_FROM);

    private BowlingTournamentKeys() {}
}
