package dev.houserules.scenarios.internal.games.bowling.league;

import com.google.common.collect.ImmutableSetMultimap;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonBuilder;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.StatedHandicap;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Scores a season from a scenario's games, and points out where the sheets disagree with it.
 *
 * @param postponed the teams whose match is put off, by week
 * @param statesLegalLineUp whether the scenario says what a legal line-up is, even if that is 0
 */
public record SeasonPlan(
        SeasonRules rules,
        List<Place> places,
        List<Opponents.Pairing> pairings,
        List<Season.Forfeit> forfeits,
        ImmutableSetMultimap<Integer, String> postponed,
        List<Season.Adjustment> adjustments,
        boolean statesLegalLineUp) {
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
        forfeits.forEach(forfeit -> builder.addForfeit(forfeit.week(), forfeit.game(), forfeit.team()));
        postponed.forEach(builder::addPostponement);
        adjustments.forEach(builder::addAdjustment);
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
        new MatchWarnings(this, season).report(once);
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
}
