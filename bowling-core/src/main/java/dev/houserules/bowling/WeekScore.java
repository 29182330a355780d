package dev.houserules.bowling;

import dev.houserules.bowling.Season.Game;
import dev.houserules.bowling.Season.TeamGame;
import dev.houserules.bowling.Season.TeamWeek;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Gathers one week's scored games and rulings into line-ups, and plays its matches. */
final class WeekScore {
    /** What a season gathers from its weeks, beside the weeks themselves. */
    record Notes(
            List<Season.Forfeit> forfeits, List<Season.Postponement> postponements, Map<String, Double> wonByBowlers) {
        static Notes empty() {
            return new Notes(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        }
    }

    private static final class Sheet {
        final Map<Integer, List<Game>> lineUps = new HashMap<>();
        final Set<Integer> forfeits = new HashSet<>();
        boolean isPostponed;
    }

    private final int week;
    private final SeasonRules rules;
    private final List<Game> games = new ArrayList<>();
    private final Map<String, Sheet> sheets = new LinkedHashMap<>();

    WeekScore(int week, SeasonRules rules) {
        this.week = week;
        this.rules = rules;
    }

    static boolean isTeamsOwn(Game game) {
        return game.kind() == LineUpEntry.Kind.BOWLED && !game.bowler().isPresent();
    }

    void add(Game game) {
        games.add(game);
        game.team()
                .ifPresent(team -> sheetOf(team)
                        .lineUps
                        .computeIfAbsent(game.number(), number -> new ArrayList<>())
                        .add(game));
    }

    void forfeit(String team, int game) {
        sheetOf(team).forfeits.add(game);
        sheetOf(team).lineUps.computeIfAbsent(game, number -> new ArrayList<>());
    }

    void postpone(String team) {
        sheetOf(team).isPostponed = true;
    }

    /** Only a team that is among the keys of {@code opponents} plays for points. */
    Season.Week play(Map<String, Optional<String>> opponents, Notes notes) {
        for (String team : new ArrayList<>(sheets.keySet())) {
            Optional<String> opponent = opponents.getOrDefault(team, Optional.empty());
            if (sheetOf(team).isPostponed
                    && !notes.postponements.contains(
                            new Season.Postponement(week, opponent.orElse(team), Optional.of(team)))) {
                notes.postponements.add(new Season.Postponement(week, team, opponent));
                opponent.ifPresent(this::postpone);
            }
        }
        List<TeamWeek> sides = new ArrayList<>();
        sheets.forEach((team, own) -> {
            Optional<String> opponent =
                    opponents.getOrDefault(team, Optional.empty()).filter(sheets::containsKey);
            Sheet theirs = opponent.map(sheets::get).orElse(null);
            SortedSet<Integer> numbers = new TreeSet<>(own.lineUps.keySet());
            numbers.addAll(theirs == null ? Set.of() : theirs.lineUps.keySet());
            MatchScore.Side side = side(own, numbers);
            side.forfeits().forEach(game -> notes.forfeits.add(new Season.Forfeit(week, game, team)));
            if (own.isPostponed || !opponents.containsKey(team)) {
                sides.add(new TeamWeek(team, opponent, side.games(), 0, 0));
            } else {
                MatchScore score = new MatchScore(
                        side, theirs == null ? null : side(theirs, numbers), rules.points(), notes.wonByBowlers);
                sides.add(new TeamWeek(team, opponent, side.games(), score.won, score.atStake - score.won));
            }
        });
        return new Season.Week(week, games, sides);
    }

    private MatchScore.Side side(Sheet sheet, SortedSet<Integer> numbers) {
        List<TeamGame> played = new ArrayList<>();
        Set<Integer> forfeits = new TreeSet<>();
        for (int number : numbers) {
            List<Game> lineUp = sheet.lineUps.getOrDefault(number, List.of());
            if (!sheet.isPostponed && (sheet.forfeits.contains(number) || !isLegal(lineUp))) {
                forfeits.add(number);
            }
            played.add(new TeamGame(number, forfeits.contains(number) ? List.of() : lineUp));
        }
        return new MatchScore.Side(played, forfeits);
    }

    /** A team's own game, such as a Baker game, does not say who bowled it, and so is taken on trust. */
    private boolean isLegal(List<Game> lineUp) {
        return rules.legalLineUp() == 0
                || lineUp.stream().anyMatch(WeekScore::isTeamsOwn)
                || lineUp.stream()
                                .filter(game -> game.kind() == LineUpEntry.Kind.BOWLED)
                                .count()
                        >= rules.legalLineUp();
    }

    private Sheet sheetOf(String team) {
        return sheets.computeIfAbsent(team, name -> new Sheet());
    }
}
