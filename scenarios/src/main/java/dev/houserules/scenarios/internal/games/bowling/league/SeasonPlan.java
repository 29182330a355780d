package dev.houserules.scenarios.internal.games.bowling.league;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonBuilder;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.StatedHandicap;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scores a season from a scenario's games, and points out where the sheets disagree with it. */
public record SeasonPlan(SeasonRules rules, List<Place> places, List<Opponents.Pairing> pairings) {
    /**
     * A place in a line-up.
     *
     * @param entry the index of the game that has its score; empty for a vacancy with an empty cell
     */
    record Place(
            int week,
            int number,
            LineUpEntry.Kind kind,
            Optional<String> bowler,
            Optional<String> team,
            OptionalInt entry,
            Optional<StatedAverage> average,
            Optional<StatedHandicap> handicap) {}

    /** The number in a row's average column. */
    record StatedAverage(Node at, int pins) {}

    /** Also gives each of the games the handicap, and each blind or vacancy the score, that it has in the season. */
    public Season play(List<GameResult> games, Roster roster, Consumer<Fault> warnings) {
        SeasonBuilder builder = roster.season(rules);
        List<Place> counted = new ArrayList<>();
        for (Place place : places) {
            Optional<Integer> score =
                    place.entry.isPresent() ? games.get(place.entry.getAsInt()).score() : Optional.empty();
            lineUpEntry(place.kind, place.bowler, place.team, score).ifPresent(entry -> {
                builder.add(place.week, place.number, entry);
                counted.add(place);
            });
        }
        pairings.forEach(pairing -> pairing.addTo(builder));
        Season season = builder.build();
        // Each game of a row would give the same warning, so it is given once.
        Set<String> said = new HashSet<>();
        Consumer<Fault> once = warning -> {
            if (said.add(warning.text())) {
                warnings.accept(warning);
            }
        };
        for (int i = 0; i < counted.size(); i++) {
            Season.Game game = season.games().get(i);
            counted.get(i)
                    .entry
                    .ifPresent(index -> games.set(index, games.get(index).scored(game.score(), game.handicap())));
            checkRow(counted.get(i), game, roster, once);
        }
        checkMatches(season, once);
        return season;
    }

    /** Empty for a game that has no final score, and for one that counts for nobody. */
    public static Optional<LineUpEntry> lineUpEntry(
            LineUpEntry.Kind kind, Optional<String> bowler, Optional<String> team, Optional<Integer> score) {
        Optional<LineUpEntry> entry = switch (kind) {
            case BOWLED ->
                score.flatMap(pins -> bowler.map(name -> LineUpEntry.bowled(name, pins))
                        .or(() -> team.map(name -> LineUpEntry.teamGame(name, pins))));
            case BLIND -> bowler.map(LineUpEntry::blind).or(() -> team.map(LineUpEntry::vacancy));
            case VACANCY -> team.map(LineUpEntry::vacancy);
        };
        return entry.map(made -> score.map(made::withScore).orElse(made))
                .map(made -> team.map(made::withTeam).orElse(made));
    }

    private static void checkRow(Place place, Season.Game game, Roster roster, Consumer<Fault> warnings) {
        // The average and handicap on a bowler's row are the bowler's, even if one of its games is a vacancy.
        if (place.bowler.isPresent() && game.bowler().isEmpty()) {
            return;
        }
        String whose = game.bowler().orElse(game.kind() == LineUpEntry.Kind.VACANCY ? "the vacancy" : "the team")
                + " in week " + game.week();
        place.average
                .filter(stated -> stated.pins != game.average()
                        && !game.bowler().flatMap(roster::averageOf).equals(Optional.of(stated.pins)))
                .ifPresent(stated -> warnings.accept(new Fault(
                        stated.at,
                        Fault.WARNING,
                        "the sheet gives " + whose + " an average of " + stated.pins + ", but it works out at "
                                + game.average() + ", which is used")));
        place.handicap.flatMap(stated -> stated.check(whose, game.handicap())).ifPresent(warnings);
    }

    private void checkMatches(Season season, Consumer<Fault> warnings) {
        Map<Integer, Map<String, Season.TeamWeek>> sides = new HashMap<>();
        season.weeks().forEach(week -> sides.put(week.number(), Maps.uniqueIndex(week.teams(), Season.TeamWeek::team)));
        for (Opponents.Pairing pairing : pairings) {
            Map<String, Season.TeamWeek> ofWeek = sides.getOrDefault(pairing.week(), Map.of());
            pairing.opponent().stream()
                    .flatMap(opponent -> Stream.concat(
                            oddity(pairing.team(), opponent, ofWeek).stream(),
                            onBothSides(pairing.team(), opponent, ofWeek)))
                    .forEach(oddity -> warnings.accept(
                            new Fault(pairing.at(), Fault.WARNING, "in week " + pairing.week() + ", " + oddity)));
        }
    }

    private static Stream<String> onBothSides(String team, String opponent, Map<String, Season.TeamWeek> sides) {
        String teams = String.join(" and ", Stream.of(team, opponent).sorted().toList());
        return Sets.intersection(bowlersOf(team, sides), bowlersOf(opponent, sides)).stream()
                .map(bowler -> bowler + " is on both sides of the match between " + teams
                        + ", and counts for both; correct the team, or give two bowlers different names");
    }

    private static Set<String> bowlersOf(String team, Map<String, Season.TeamWeek> sides) {
        return Stream.ofNullable(sides.get(team))
                .flatMap(side -> side.games().stream())
                .flatMap(game -> game.lineUp().stream())
                .flatMap(game -> game.bowler().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The same words whichever team is named first, so that a match is spoken of once. */
    private static Optional<String> oddity(String team, String opponent, Map<String, Season.TeamWeek> sides) {
        Season.TeamWeek one = sides.get(team);
        Season.TeamWeek other = sides.get(opponent);
        if (one == null && other == null) {
            return Optional.empty();
        }
        if (one == null || other == null) {
            return Optional.of((one == null ? team : opponent) + " had no scores, so " + (one == null ? opponent : team)
                    + " bowled against its own averages");
        }
        for (int i = 0; i < one.games().size(); i++) {
            int ours = one.games().get(i).lineUp().size();
            int theirs = other.games().get(i).lineUp().size();
            if (ours != theirs) {
                return Optional.of("the line-ups differ in size: " + (ours < theirs ? team : opponent) + " had "
                        + Phrases.count(Math.min(ours, theirs), "bowler") + " in game "
                        + one.games().get(i).number() + " and " + (ours < theirs ? opponent : team) + " had "
                        + Math.max(ours, theirs) + "; a blind or a vacancy may be missing");
            }
        }
        return Optional.empty();
    }
}
