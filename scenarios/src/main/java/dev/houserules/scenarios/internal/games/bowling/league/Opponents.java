package dev.houserules.scenarios.internal.games.bowling.league;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.houserules.bowling.SeasonBuilder;
import dev.houserules.bowling.WeekMatches;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.entry.SheetLine;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out who plays whom in one week: by {@code opponent}, or else by {@code lane}, or else because there are two teams. */
final class Opponents {
    /** A match, or a bye if it has no opponent. */
    record Pairing(Node at, int week, String team, Optional<String> opponent) {
        void addTo(SeasonBuilder season) {
            opponent.ifPresentOrElse(other -> season.addMatch(week, team, other), () -> season.addBye(week, team));
        }
    }

    private static final Pattern LANES =
            Pattern.compile("(?i)(?:lanes?)?[ #]*(\\d{1,6})(?:\\.0+| *(?:[-–/&+]|and) *(\\d{1,6}))?");
    private static final Set<String> NOBODY = Set.of("", "–", "—", "bye", "none", "null", "vacant", "na", "n/a");

    private final int week;
    private final Names teams;
    private final Faults faults;

    private final WeekMatches matches;

    private final Map<String, Node> present = new LinkedHashMap<>();
    private final ListMultimap<String, Node.Scalar> lanes =
            MultimapBuilder.linkedHashKeys().arrayListValues().build();
    private final Set<String> settled = new HashSet<>();
    private final Set<List<String>> statements = new HashSet<>();

    private final List<Pairing> pairings = new ArrayList<>();

    Opponents(int week, Names teams, Faults faults) {
        this.week = week;
        this.matches = WeekMatches.of(week);
        this.teams = teams;
        this.faults = faults;
    }

    void add(SheetLine line, String team) {
        present.putIfAbsent(team, line.teamAt());
        // A sheet kept by one team names opponents whose scores it does not have.
        if (teams.all().size() == 1) {
            return;
        }
        line.written()
                .place()
                .opponent()
                .filter(opponent -> statements.add(List.of(team, opponent.text())))
                .ifPresent(opponent -> addNamed(team, opponent));
        line.written().place().lane().ifPresent(lane -> lanes.put(team, lane));
    }

    /** Empty if nothing says who played whom. */
    List<Pairing> pairings(Set<String> postponed) {
        pairByLanes();
        if (pairings.isEmpty() && teams.all().size() == 2 && !present.isEmpty()) {
            pair(
                    present.values().iterator().next(),
                    teams.all().get(0),
                    Optional.of(teams.all().get(1)));
        }
        if (!pairings.isEmpty()) {
            boolean hasBye = pairings.stream()
                    .anyMatch(pairing -> pairing.opponent.isEmpty() && !postponed.contains(pairing.team));
            present.forEach((team, at) -> {
                if (!settled.contains(team)) {
                    String unpaired = team + " has no lane or opponent in week " + week;
                    if (!postponed.contains(team)) {
                        faults.warn(at, unpaired + ", so it bowls against its own averages");
                    } else if (hasBye) {
                        faults.warn(at, unpaired + ", so the team that it was to meet has a bye and is not postponed");
                    }
                    pair(at, team, Optional.empty());
                }
            });
        }
        return pairings;
    }

    private void addNamed(String team, Node.Scalar opponent) {
        if (opponent.isNull()
                || (teams.find(opponent.text()).isEmpty() && NOBODY.contains(Words.fold(opponent.text())))) {
            pair(opponent, team, Optional.empty());
        } else {
            teams.resolve(opponent, faults).ifPresent(other -> pair(opponent, team, Optional.of(other)));
        }
    }

    private void pairByLanes() {
        List<String> placed = new ArrayList<>();
        for (String team : lanes.keySet()) {
            if (!settled.contains(team)) {
                pairOf(team)
                        .flatMap(pair -> faults.attempt(lanes.get(team).get(0), () -> matches.addPair(team, pair)))
                        .ifPresent(added -> placed.add(team));
            }
        }
        Map<String, Optional<String>> opponents = matches.opponents();
        List<String> alone = new ArrayList<>();
        for (String team : placed) {
            Optional<String> opponent = requireNonNull(opponents.get(team));
            if (!settled.contains(team)) {
                pair(lanes.get(opponent.orElse(team)).get(0), team, opponent);
            }
            if (opponent.isEmpty()) {
                alone.add(team);
            }
        }
        warnOfLoneTeams(alone);
    }

    /** An odd number of teams leaves one alone. Two who are alone were most likely meant to meet. */
    private void warnOfLoneTeams(List<String> alone) {
        if (alone.size() > 1) {
            List<String> places = alone.stream()
                    .map(team -> team + " (lane " + lanes.get(team).get(0).text() + ")")
                    .toList();
            faults.warn(
                    lanes.get(alone.get(alone.size() - 1)).get(0),
                    "in week " + week + ", " + String.join(" and ", places)
                            + " are each alone on a pair of lanes, so each has a bye and bowls against its own averages;"
                            + " if they met, correct the lane or name the opponent");
        }
    }

    /** The first lane of the pair that all of a team's rows agree on. */
    private Optional<Integer> pairOf(String team) {
        Optional<Integer> agreed = Optional.empty();
        for (Node.Scalar lane : lanes.get(team)) {
            Optional<Integer> pair = firstOfPair(lane);
            if (pair.isEmpty()) {
                return pair;
            }
            if (agreed.isPresent() && !agreed.equals(pair)) {
                return faults.refuse(
                        lane,
                        Fault.BAD_VALUE,
                        team + " is on lane " + lane.text() + " here, but on lane "
                                + lanes.get(team).get(0).text() + " earlier in week " + week);
            }
            agreed = pair;
        }
        return agreed;
    }

    private Optional<Integer> firstOfPair(Node.Scalar lane) {
        Matcher written = LANES.matcher(lane.text().strip());
        if (written.matches()) {
            int one = Integer.parseInt(written.group(1));
            if (written.group(2) == null && one > 0) {
                return Optional.of(WeekMatches.pairOf(one));
            }
            if (written.group(2) != null && Math.abs(Integer.parseInt(written.group(2)) - one) == 1) {
                return Optional.of(Math.min(one, Integer.parseInt(written.group(2))));
            }
        }
        return ValueReaders.wrong(lane, "lane", "a lane such as 3, or a pair such as 3-4", faults);
    }

    private void pair(Node at, String team, Optional<String> opponent) {
        faults.attempt(at, () -> opponent.isPresent() ? matches.addMatch(team, opponent.get()) : matches.addBye(team))
                .ifPresent(added -> pairings.add(new Pairing(at, week, team, opponent)));
        settled.add(team);
        opponent.ifPresent(settled::add);
    }
}
