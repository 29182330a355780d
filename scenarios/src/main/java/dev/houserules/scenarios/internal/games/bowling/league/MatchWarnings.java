package dev.houserules.scenarios.internal.games.bowling.league;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Points out the matches of a scored season that were most likely not meant as they were written. */
final class MatchWarnings {
    private final SeasonPlan plan;
    private final Map<Integer, Map<String, Season.TeamWeek>> sidesByWeek = new HashMap<>();
    private final Set<Season.Forfeit> forfeits;

    MatchWarnings(SeasonPlan plan, Season season) {
        this.plan = plan;
        this.forfeits = new HashSet<>(season.forfeits());
        season.weeks()
                .forEach(week -> sidesByWeek.put(week.number(), Maps.uniqueIndex(week.teams(), Season.TeamWeek::team)));
    }

    void report(Consumer<Fault> warnings) {
        for (Opponents.Pairing pairing : plan.pairings()) {
            Map<String, Season.TeamWeek> sides = sidesByWeek.getOrDefault(pairing.week(), Map.of());
            Consumer<String> warn = text ->
                    warnings.accept(new Fault(pairing.at(), Fault.WARNING, "in week " + pairing.week() + ", " + text));
            Set<String> postponed = plan.postponed().get(pairing.week());
            pairing.opponent().ifPresent(opponent -> {
                if (!postponed.contains(pairing.team()) && !postponed.contains(opponent)) {
                    oddity(pairing.week(), pairing.team(), opponent, sides).ifPresent(warn);
                }
                onBothSides(pairing.team(), opponent, sides).forEach(warn);
            });
            if (!plan.statesLegalLineUp()) {
                Stream.concat(Stream.of(pairing.team()), pairing.opponent().stream())
                        .flatMap(team -> Stream.ofNullable(sides.get(team)))
                        .filter(MatchWarnings::winsWithoutBowling)
                        .forEach(
                                side -> warn.accept(
                                        side.team()
                                                + " won points with nothing but blinds and vacancies; to make that a forfeit, add `legal-line-up: 1` under `league`"));
            }
        }
    }

    private static boolean winsWithoutBowling(Season.TeamWeek side) {
        return side.pointsWon() > 0
                && side.games().stream()
                        .flatMap(game -> game.lineUp().stream())
                        .noneMatch(game -> game.kind() == LineUpEntry.Kind.BOWLED);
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
    private Optional<String> oddity(int week, String team, String opponent, Map<String, Season.TeamWeek> sides) {
        Season.TeamWeek one = sides.get(team);
        Season.TeamWeek other = sides.get(opponent);
        if (one == null) {
            return Optional.ofNullable(other).map(present -> missing(week, team, present));
        }
        if (other == null) {
            return Optional.of(missing(week, opponent, one));
        }
        Map<Integer, Season.TeamGame> opposite = Maps.uniqueIndex(other.games(), Season.TeamGame::number);
        for (Season.TeamGame game : one.games()) {
            int ours = game.lineUp().size();
            int theirs = opposite.getOrDefault(game.number(), game).lineUp().size();
            if (ours != theirs && !isForfeited(week, game, team) && !isForfeited(week, game, opponent)) {
                return Optional.of("the line-ups differ in size: " + (ours < theirs ? team : opponent) + " had "
                        + Phrases.count(Math.min(ours, theirs), "bowler") + " in game "
                        + game.number() + " and " + (ours < theirs ? opponent : team) + " had "
                        + Math.max(ours, theirs) + "; a blind or a vacancy may be missing");
            }
        }
        return Optional.empty();
    }

    private String missing(int week, String team, Season.TeamWeek present) {
        return team + " had no scores, so "
                + (present.games().stream().allMatch(game -> isForfeited(week, game, present.team()))
                        ? "it wins none of the points that " + present.team() + " forfeited"
                        : present.team() + " bowled against its own averages");
    }

    private boolean isForfeited(int week, Season.TeamGame game, String team) {
        return forfeits.contains(new Season.Forfeit(week, game.number(), team));
    }
}
