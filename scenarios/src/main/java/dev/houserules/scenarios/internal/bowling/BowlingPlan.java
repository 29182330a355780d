package dev.houserules.scenarios.internal.bowling;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.League;
import dev.houserules.scenarios.internal.plan.Plan;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plays a bowling scenario. */
record BowlingPlan(
        Node at, List<GameEntry> entries, Roster roster, Handicap handicap, Optional<BowlingTournament> tournament)
        implements Plan {
    @Override
    public Result replay(long seed) {
        League league = roster.league(handicap);
        List<Fault> warnings = new ArrayList<>();
        List<GameResult> games = new ArrayList<>(entries.size());
        entries.forEach(entry -> games.add(entry.play(games.size() + 1, league, warnings::add)));
        List<BowlingResult.Line> players = lines(roster.players.all(), league);
        Optional<TournamentResult> played =
                tournament.map(bracket -> bracket.play(games, players, seed, warnings::add));
        Set<String> bowlers = new LinkedHashSet<>(roster.players.all());
        bowlers.addAll(roster.bowlers.all());
        return new BowlingResult(
                games,
                players,
                lines(roster.teams.all(), league),
                lines(bowlers, league),
                Optional.empty(),
                played,
                warnings);
    }

    @Override
    public Result odds(long seed, PlaySettings settings) {
        throw new FaultException(
                at,
                Fault.NOTHING_TO_PLAY,
                "a bowling scenario records balls already bowled, so it has no odds; use `scenario run`");
    }

    private List<BowlingResult.Line> lines(Collection<String> names, League league) {
        return names.stream()
                .map(name -> new BowlingResult.Line(
                        name, roster.teamOf(name), league.handicap(name), league.series(name), league.stats(name)))
                .toList();
    }
}
