package dev.houserules.bowling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Who plays whom in one week of a {@link Season}. Teams that bowl on one pair of lanes meet, and a team that is alone on its
 * pair has a bye. A match or a bye that is named outright comes before the lanes. Mutable, and not thread-safe.
 */
public final class WeekMatches {
    private final int week;
    private final Map<String, Optional<String>> named = new LinkedHashMap<>();

    /** By the lower lane of each pair. */
    private final Map<Integer, Set<String>> onPair = new LinkedHashMap<>();

    private WeekMatches(int week) {
        this.week = week;
    }

    /** Starts a week with no matches. Its number is for messages. */
    public static WeekMatches of(int week) {
        return new WeekMatches(week);
    }

    /** Returns the lower lane of the usual pair that a lane is in: 3 for lanes 3 and 4. Lanes are numbered from 1. */
    public static int pairOf(int lane) {
        if (lane < 1) {
            throw new IllegalArgumentException("lanes are numbered from 1, so there is no lane " + lane);
        }
        return lane % 2 == 1 ? lane : lane - 1;
    }

    /**
     * Has two teams play each other.
     *
     * @throws IllegalArgumentException if they are one team, or either already has another opponent or a bye
     */
    public WeekMatches addMatch(String team, String opponent) {
        if (team.equals(opponent)) {
            throw new IllegalArgumentException(team + " cannot play itself");
        }
        requireFree(team, Optional.of(opponent));
        requireFree(opponent, Optional.of(team));
        named.put(team, Optional.of(opponent));
        named.put(opponent, Optional.of(team));
        return this;
    }

    /**
     * Has a team play with no opponent.
     *
     * @throws IllegalArgumentException if it already has one
     */
    public WeekMatches addBye(String team) {
        requireFree(team, Optional.empty());
        named.put(team, Optional.empty());
        return this;
    }

    /**
     * Puts a team on a lane and the one after it.
     *
     * @throws IllegalArgumentException if the team is on other lanes, or two others are on these
     */
    public WeekMatches addPair(String team, int lowerLane) {
        onPair.forEach((lane, teams) -> {
            if (lane != lowerLane && teams.contains(team)) {
                throw new IllegalArgumentException(team + " is already on " + lanes(lane) + " in week " + week);
            }
        });
        Set<String> sharing = new LinkedHashSet<>(onPair.getOrDefault(lowerLane, Set.of()));
        sharing.add(team);
        if (withoutNamed(sharing).size() > 2) {
            throw new IllegalArgumentException(lanes(lowerLane) + " have more than two teams in week " + week + ": "
                    + String.join(", ", withoutNamed(sharing)));
        }
        onPair.put(lowerLane, sharing);
        return this;
    }

    /** Returns each team's opponent, which is empty for a bye. */
    public Map<String, Optional<String>> opponents() {
        Map<String, Optional<String>> opponents = new LinkedHashMap<>(named);
        for (Set<String> teams : onPair.values()) {
            List<String> pair = withoutNamed(teams);
            for (int i = 0; i < pair.size(); i++) {
                opponents.put(pair.get(i), pair.size() == 1 ? Optional.empty() : Optional.of(pair.get(1 - i)));
            }
        }
        return Collections.unmodifiableMap(opponents);
    }

    private List<String> withoutNamed(Set<String> teams) {
        List<String> rest = new ArrayList<>(teams);
        rest.removeIf(named::containsKey);
        return rest;
    }

    private static String lanes(int lower) {
        return "lanes " + lower + "-" + (lower + 1);
    }

    private void requireFree(String team, Optional<String> opponent) {
        Optional<String> before = named.getOrDefault(team, opponent);
        if (!before.equals(opponent)) {
            throw new IllegalArgumentException(team + " already "
                    + before.map(other -> "plays " + other).orElse("has a bye") + " in week " + week);
        }
    }
}
