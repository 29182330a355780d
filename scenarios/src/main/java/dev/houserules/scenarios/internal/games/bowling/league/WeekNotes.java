package dev.houserules.scenarios.internal.games.bowling.league;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Collects the forfeits and postponements that are written in one week. */
final class WeekNotes {
    private final int week;
    private final Faults faults;
    private final Set<Season.Forfeit> forfeits = new LinkedHashSet<>();
    private final Set<String> postponed = new LinkedHashSet<>();

    /** The teams that forfeit a whole match, whose games are known only once the week is read. */
    private final Set<String> absent = new LinkedHashSet<>();

    WeekNotes(int week, Faults faults) {
        this.week = week;
        this.faults = faults;
    }

    /** A forfeit with no game's number is of the whole match. */
    void add(MatchNote note, Optional<String> team, Optional<Integer> game) {
        if (team.isEmpty()) {
            faults.add(
                    note.at(),
                    Fault.MISSING_KEY,
                    note.shown() + " is about a team, but none is named here; add the team");
        } else if (note.kind() == MatchNote.Kind.POSTPONED) {
            postponed.add(team.get());
        } else if (game.isPresent() && note.isOfOneGame()) {
            forfeits.add(new Season.Forfeit(week, game.get(), team.get()));
        } else {
            absent.add(team.get());
        }
    }

    boolean hasForfeits() {
        return !forfeits.isEmpty() || !absent.isEmpty();
    }

    Set<String> postponed() {
        return postponed;
    }

    /** A whole match has the games that either team has, or with no such games, those that anyone has that week. */
    List<Season.Forfeit> forfeits(List<SeasonPlan.Place> places, List<Opponents.Pairing> pairings) {
        if (absent.isEmpty()) {
            return List.copyOf(forfeits);
        }
        SetMultimap<String, Integer> games = LinkedHashMultimap.create();
        places.forEach(place -> place.team().ifPresent(team -> games.put(team, place.number())));
        forfeits.forEach(forfeit -> games.put(forfeit.team(), forfeit.game()));
        Set<Integer> ofAnyone = games.isEmpty() ? Set.of(1) : new TreeSet<>(games.values());
        Map<String, String> opponents = new HashMap<>();
        pairings.forEach(pairing -> pairing.opponent().ifPresent(opponent -> {
            opponents.put(pairing.team(), opponent);
            opponents.put(opponent, pairing.team());
        }));
        Set<Season.Forfeit> all = new LinkedHashSet<>(forfeits);
        for (String team : absent) {
            Set<Integer> ofMatch = Sets.union(games.get(team), games.get(opponents.getOrDefault(team, team)));
            (ofMatch.isEmpty() ? ofAnyone : ofMatch).forEach(game -> all.add(new Season.Forfeit(week, game, team)));
        }
        return List.copyOf(all);
    }
}
