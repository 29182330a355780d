package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.games.bowling.sheet.Written;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** Reads the entries of {@code games}, and checks which of their keys go together. */
final class ListedGames {
    private static final List<Key<?>> RECORDS =
            List.of(BowlingKeys.ROLLS, BowlingKeys.MARKS, BowlingKeys.LEAVES, BowlingKeys.TOTAL);

    private ListedGames() {}

    static SheetGame read(Fields game) {
        return new SheetGame(
                new SheetGame.Place(
                        game.node(),
                        game.get(BowlingKeys.WEEK),
                        Optional.empty(),
                        game.get(BowlingKeys.LANE),
                        game.get(BowlingKeys.OPPONENT),
                        Optional.empty()),
                SheetGame.Bowler.of(game.get(BowlingKeys.PLAYER), game.get(BowlingKeys.TEAM)),
                isOnlyANote(game)
                        ? Optional.empty()
                        : Optional.of(new SheetGame.Game(
                                kind(game),
                                game.get(BowlingKeys.LABEL).map(Node.Scalar::text),
                                game.get(BowlingKeys.RULES),
                                game.get(BowlingKeys.ROLLS)
                                        .or(() -> game.get(BowlingKeys.MARKS))
                                        .or(() -> game.get(BowlingKeys.LEAVES)),
                                Written.of(game, BowlingKeys.TOTAL),
                                game.list(BowlingKeys.BOWLERS),
                                new SheetGame.Expected.Block(game.get(BowlingKeys.GAME_EXPECT)))),
                note(game));
    }

    private static boolean isOnlyANote(Fields game) {
        return note(game).isPresent()
                && kind(game) == LineUpEntry.Kind.BOWLED
                && RECORDS.stream().noneMatch(game::has);
    }

    private static Optional<MatchNote> note(Fields game) {
        if (game.isSet(BowlingKeys.POSTPONED)) {
            return Optional.of(new MatchNote(game.keyAt(BowlingKeys.POSTPONED), MatchNote.Kind.POSTPONED, true));
        }
        return game.isSet(BowlingKeys.FORFEIT)
                ? Optional.of(new MatchNote(game.keyAt(BowlingKeys.FORFEIT), MatchNote.Kind.FORFEIT, true))
                : Optional.empty();
    }

    private static LineUpEntry.Kind kind(Fields game) {
        if (game.isSet(BowlingKeys.VACANT)) {
            return LineUpEntry.Kind.VACANCY;
        }
        return game.isSet(BowlingKeys.BLIND) ? LineUpEntry.Kind.BLIND : LineUpEntry.Kind.BOWLED;
    }

    /** Checks the keys that say what was bowled. A game whose bowler is called Vacant needs no score. */
    static void checkScore(Fields game, boolean ofNobody, Faults faults) {
        if (!ofNobody && game.isSet(BowlingKeys.VACANT) && game.isSet(BowlingKeys.BLIND)) {
            faults.add(game.keyAt(BowlingKeys.VACANT), Fault.BAD_VALUE, "a game cannot be both a blind and a vacancy");
        }
        if (game.isSet(BowlingKeys.FORFEIT) && game.isSet(BowlingKeys.POSTPONED)) {
            faults.add(
                    game.keyAt(BowlingKeys.FORFEIT), Fault.BAD_VALUE, "a game cannot be both forfeited and postponed");
        }
        boolean needsScore = note(game).isEmpty() || game.has(BowlingKeys.GAME_EXPECT);
        if (needsScore && !ofNobody && kind(game) == LineUpEntry.Kind.BOWLED) {
            game.exactlyOne(RECORDS, faults);
        } else {
            game.atMostOne(RECORDS, faults);
        }
        if (game.has(BowlingKeys.BOWLERS)) {
            game.require(BowlingKeys.PLAYER, faults);
            if (game.get(BowlingKeys.BOWLERS).filter(List::isEmpty).isPresent()) {
                faults.add(game.at(BowlingKeys.BOWLERS), Fault.BAD_VALUE, "a Baker game needs at least one bowler");
            }
        }
    }

    /** Checks the keys that say whom a game counts for. A table may have columns that nothing uses, but a key is written on purpose. */
    static void checkPlace(Fields game, boolean inSeason, Faults faults) {
        if (game.isSet(BowlingKeys.VACANT) || isOnlyANote(game)) {
            game.requireAny(List.of(BowlingKeys.TEAM, BowlingKeys.PLAYER), faults);
        } else if (game.isSet(BowlingKeys.BLIND) || game.has(BowlingKeys.TEAM)) {
            game.require(BowlingKeys.PLAYER, faults);
        }
        for (Key<?> key : List.of(BowlingKeys.WEEK, BowlingKeys.LANE, BowlingKeys.OPPONENT)) {
            if (!inSeason && game.has(key)) {
                faults.warnOnce(
                        game.keyAt(key),
                        key + " does nothing without a `league` block; add `league: {}` to score a season");
            }
        }
    }
}
