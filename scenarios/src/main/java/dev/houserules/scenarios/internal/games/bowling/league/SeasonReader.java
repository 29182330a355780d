package dev.houserules.scenarios.internal.games.bowling.league;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.games.bowling.entry.GameNumbers;
import dev.houserules.scenarios.internal.games.bowling.entry.LeagueKeys;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.SheetLine;
import dev.houserules.scenarios.internal.games.bowling.entry.StatedHandicap;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Places each line of a scenario with a {@code league} block in its week, its game and its team. */
public final class SeasonReader {
    private final SeasonRules rules;
    private final Roster roster;
    private final Faults faults;
    private final List<SeasonPlan.Place> places = new ArrayList<>();
    private final List<Opponents.Pairing> pairings = new ArrayList<>();
    private final List<Season.Forfeit> forfeits = new ArrayList<>();
    private final SetMultimap<Integer, String> postponed = LinkedHashMultimap.create();
    private final Map<Integer, Node> weeksWithoutPoints = new LinkedHashMap<>();
    private final Set<String> seen = new HashSet<>();

    /** The team of a bowler's latest row that names one, or until then of the first such row. */
    private final Map<String, String> latestTeams = new HashMap<>();

    private SeasonReader(SeasonRules rules, Roster roster, Faults faults) {
        this.rules = rules;
        this.roster = roster;
        this.faults = faults;
    }

    public static SeasonPlan read(
            List<SheetLine> lines, Fields league, Handicap handicap, Roster roster, Faults faults) {
        SeasonRules rules = LeagueKeys.rules(league, handicap);
        SeasonReader reader = new SeasonReader(rules, roster, faults);
        Map<Integer, List<SheetLine>> weeks = new TreeMap<>();
        for (SheetLine line : lines) {
            if (line.owner().isPresent()
                    || line.is(LineUpEntry.Kind.VACANCY)
                    || line.note().isPresent()) {
                weeks.computeIfAbsent(line.week(), week -> new ArrayList<>()).add(line);
            } else if (line.kind().isPresent()) {
                faults.warnOnce(line.at(), "a game with no bowler's name does not count in the season");
            }
        }
        weeks.values().forEach(week -> week.forEach(reader::meetBowler));
        weeks.forEach(reader::readWeek);
        reader.explainMissingPoints();
        List<Season.Adjustment> adjustments = LeagueKeys.adjustments(league, roster.teams, faults);
        reader.warnOfWeeksInNoPart(league.at(LeagueKeys.PARTS), adjustments);
        return new SeasonPlan(
                rules,
                List.copyOf(reader.places),
                List.copyOf(reader.pairings),
                List.copyOf(reader.forfeits),
                ImmutableSetMultimap.copyOf(reader.postponed),
                adjustments,
                league.has(LeagueKeys.LEGAL_LINE_UP));
    }

    private void warnOfWeeksInNoPart(Node at, List<Season.Adjustment> adjustments) {
        int end = rules.parts().isEmpty() ? Integer.MAX_VALUE : Collections.max(rules.parts());
        IntStream.concat(
                        pairings.stream().mapToInt(Opponents.Pairing::week),
                        adjustments.stream().mapToInt(Season.Adjustment::week))
                .filter(week -> week > end)
                .max()
                .ifPresent(last -> faults.warn(
                        at,
                        "the last part ends with week " + end + ", but the season goes on to week " + last
                                + "; the later weeks count in no part until `parts` has the season's last week"));
    }

    private void meetBowler(SheetLine line) {
        line.owner()
                .ifPresent(owner ->
                        roster.requireOneRole(owner, line.written().place().at()));
        line.bowler(roster).ifPresent(bowler -> {
            if (seen.add(bowler) && roster.averageOf(bowler).isEmpty()) {
                line.average().ifPresent(average -> roster.setAverage(bowler, average));
            }
            line.team(roster).ifPresent(team -> latestTeams.putIfAbsent(bowler, team));
        });
    }

    private void readWeek(int week, List<SheetLine> lines) {
        GameNumbers numbers = new GameNumbers(faults);
        Opponents opponents = new Opponents(week, roster.teams, faults);
        WeekNotes notes = new WeekNotes(week, faults);
        int before = places.size();
        SortedSet<Integer> bowled = new TreeSet<>();
        List<SheetLine> ofTeams = new ArrayList<>();
        for (SheetLine line : lines) {
            if (line.bowler(roster).isEmpty()) {
                ofTeams.add(line);
                continue;
            }
            Optional<String> team = teamOf(line);
            int number = numbers.of(line, team);
            line.note().ifPresent(note -> notes.add(note, team, Optional.of(number)));
            if (line.kind().isPresent()) {
                bowled.add(number);
                place(line, number, team);
            }
        }
        boolean hasColumns = lines.stream().anyMatch(line -> line.gameNumber().isPresent());
        Set<Optional<String>> withGames = new HashSet<>();
        places.subList(before, places.size()).forEach(place -> withGames.add(place.team()));
        Set<Optional<String>> withBowlers = Set.copyOf(withGames);
        ofTeams.stream().filter(line -> line.is(LineUpEntry.Kind.BOWLED)).forEach(line -> withGames.add(teamOf(line)));
        for (SheetLine line : ofTeams) {
            Optional<String> team = teamOf(line);
            boolean isNumbered = line.gameNumber().isPresent();
            // A vacant row with empty cells stands only for games that others bowled.
            boolean isEmptyVacancy =
                    line.is(LineUpEntry.Kind.VACANCY) && line.entry().isEmpty();
            if (isEmptyVacancy && hasColumns && !isNumbered) {
                bowled.forEach(number -> place(line, number, team));
            } else if (line.kind().isPresent()) {
                int number = isNumbered
                        ? numbers.of(line, team)
                        : numbers.ofTeam(line, team, bowled.isEmpty() ? 0 : bowled.last());
                if (!isEmptyVacancy || bowled.contains(number)) {
                    place(line, number, team);
                }
                line.note().ifPresent(note -> notes.add(note, team, Optional.of(number)));
            } else if (line.note().isPresent()) {
                MatchNote note = line.note().get();
                // With no number, it is the next of the team's own games, or the whole match if the team has no games.
                boolean isNext = !isNumbered
                        && note.isOfOneGame()
                        && note.kind() == MatchNote.Kind.FORFEIT
                        && withGames.contains(team);
                if (isNext && withBowlers.contains(team)) {
                    faults.add(
                            note.at(),
                            Fault.BAD_VALUE,
                            "this team has scores in week " + week
                                    + ", so it is not clear which game it forfeits; write `forfeit` on that game of one of its bowlers");
                }
                notes.add(note, team, isNext ? Optional.of(numbers.ofTeam(line, team, 0)) : line.gameNumber());
            }
        }
        List<SeasonPlan.Place> ofWeek = places.subList(before, places.size());
        boolean isPlayed = !ofWeek.isEmpty() || notes.hasForfeits();
        if (isPlayed || !notes.postponed().isEmpty()) {
            lines.forEach(line -> teamOf(line).ifPresent(team -> opponents.add(line, team)));
            List<Opponents.Pairing> paired = opponents.pairings(notes.postponed());
            pairings.addAll(paired);
            forfeits.addAll(notes.forfeits(ofWeek, paired));
            postponed.putAll(week, notes.postponed());
            if (isPlayed && paired.isEmpty()) {
                weeksWithoutPoints.put(week, lines.get(0).at());
            }
        }
    }

    private Optional<String> teamOf(SheetLine line) {
        Optional<String> team = line.team(roster);
        if (team.isEmpty()) {
            return line.owner().map(latestTeams::get);
        }
        line.owner().ifPresent(owner -> latestTeams.put(owner, team.get()));
        return team;
    }

    private void place(SheetLine line, int number, Optional<String> team) {
        if (team.isEmpty() && !roster.teams.all().isEmpty()) {
            faults.warnOnce(
                    line.at(), line.owner().orElse("a vacancy") + " has no team, so these scores count for none");
        }
        if (team.isPresent() || !line.is(LineUpEntry.Kind.VACANCY)) {
            places.add(new SeasonPlan.Place(
                    line.week(),
                    number,
                    line.kind().orElseThrow(),
                    line.bowler(roster),
                    team,
                    line.entry(),
                    line.written()
                            .bowler()
                            .average()
                            .map(average -> new SeasonPlan.StatedAverage(average.at(), average.value())),
                    StatedHandicap.of(line, rules.handicap(), faults)));
        }
    }

    private void explainMissingPoints() {
        if (weeksWithoutPoints.isEmpty()) {
            return;
        }
        String which = pairings.isEmpty()
                ? ""
                : (weeksWithoutPoints.size() == 1 ? " for week " : " for weeks ")
                        + Joiner.on(", ").join(weeksWithoutPoints.keySet());
        faults.warn(
                weeksWithoutPoints.values().iterator().next(),
                "no points are awarded" + which
                        + switch (roster.teams.all().size()) {
                            case 0 ->
                                ", because there are no teams; to get points, add a Team column, and a Lane or an Opponent column";
                            case 1 ->
                                ", because only one team has scores; to get points, add the scores of its opponents";
                            default ->
                                ", because nothing says who played whom; to get points, add a Lane or an Opponent column";
                        });
    }
}
