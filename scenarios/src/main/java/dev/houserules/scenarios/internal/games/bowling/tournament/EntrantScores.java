package dev.houserules.scenarios.internal.games.bowling.tournament;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.games.bowling.entry.NumberedGame;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The scores, with handicap, that each player and team can bring to a tournament. */
final class EntrantScores {
    /** A game's place in a season. Without a season, every game is in week 0. */
    private record Slot(int week, int number) {}

    private static final Comparator<Slot> IN_ORDER =
            Comparator.comparingInt(Slot::week).thenComparingInt(Slot::number);

    /** What a player, or a team as a whole, really bowled. */
    private final Map<String, Map<Slot, Integer>> own = new HashMap<>();

    /** The sums of each team's line-ups, with blinds and vacancies. */
    private final Map<String, Map<Slot, Integer>> ofLineUps = new HashMap<>();

    private int lastWeek;

    static EntrantScores of(Season season) {
        EntrantScores scores = new EntrantScores();
        for (Season.Week week : season.weeks()) {
            scores.lastWeek = week.number();
            week.games().stream()
                    .sorted(Comparator.comparingInt(Season.Game::number))
                    .forEachOrdered(game -> scores.add(
                            game.kind() == LineUpEntry.Kind.BOWLED
                                    ? game.bowler().or(game::team)
                                    : Optional.empty(),
                            game.team(),
                            game.number(),
                            game.score() + game.handicap()));
        }
        return scores;
    }

    static EntrantScores of(List<GameResult> games, List<NumberedGame> numbers) {
        EntrantScores scores = new EntrantScores();
        for (NumberedGame numbered : numbers) {
            GameResult game = games.get(numbered.entry());
            scores.add(game, numbered.number(), numbered.team(), game.handicap());
        }
        return scores;
    }

    /** An incomplete game is left out. */
    void add(GameResult game, int number, Optional<String> team, int handicap) {
        game.score()
                .ifPresent(score -> add(game.player().filter(name -> game.isBowled()), team, number, score + handicap));
    }

    private void add(Optional<String> bowledBy, Optional<String> team, int number, int pins) {
        Slot slot = new Slot(lastWeek, number);
        bowledBy.ifPresent(name ->
                own.computeIfAbsent(name, absent -> new LinkedHashMap<>()).putIfAbsent(slot, pins));
        team.ifPresent(name -> ofLineUps
                .computeIfAbsent(name, absent -> new TreeMap<>(IN_ORDER))
                .merge(slot, pins, Integer::sum));
    }

    /** Every game, in the order bowled. */
    Collection<Integer> all(String entrant) {
        return gamesOf(entrant).values();
    }

    Optional<Integer> ofLastWeek(String entrant, int number) {
        return Optional.ofNullable(gamesOf(entrant).get(new Slot(lastWeek, number)));
    }

    private Map<Slot, Integer> gamesOf(String entrant) {
        return own.getOrDefault(entrant, ofLineUps.getOrDefault(entrant, Map.of()));
    }
}
