package dev.houserules.scenarios.internal.bowling;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.League;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.plan.Plan;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plays a bowling scenario. */
record BowlingPlan(
        Node at, List<GameEntry> entries, Roster roster, Handicap handicap, Optional<TournamentKeys.Rules> tournament)
        implements Plan {
    @Override
    public Result replay(long seed) {
        League league = roster.league(handicap);
        List<Fault> warnings = new ArrayList<>();
        List<GameResult> games = new ArrayList<>(entries.size());
        entries.forEach(entry -> games.add(entry.play(games.size() + 1, league, warnings::add)));
        Optional<TournamentResult> played = tournament.map(rules -> play(rules, games, Chance.seeded(seed)));
        Set<String> bowlers = new LinkedHashSet<>(roster.players.all());
        bowlers.addAll(roster.bowlers.all());
        return new BowlingResult(
                games,
                lines(roster.players.all(), league),
                lines(roster.teams.all(), league),
                lines(bowlers, league),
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

    private static TournamentResult play(TournamentKeys.Rules rules, List<GameResult> games, Chance chance) {
        Map<String, Deque<Integer>> unused = new HashMap<>();
        for (GameResult game : games) {
            game.player()
                    .ifPresent(player -> game.score()
                            .ifPresent(score -> unused.computeIfAbsent(player, name -> new ArrayDeque<>())
                                    .add(score + game.handicap())));
        }
        Tournament<String> tournament = Tournament.start(
                rules.format(), rules.shuffled() ? chance.fork("seeding").shuffle(rules.entrants()) : rules.entrants());
        try {
            tournament.playOut(match -> Outcome.ofScores(
                    next(match.first(), match, unused, rules), next(match.second(), match, unused, rules)));
        } catch (FaultException e) {
            return TournamentResult.refused(rules.format(), e.fault());
        } catch (IllegalStateException endlessTie) {
            return TournamentResult.refused(
                    rules.format(), new Fault(rules.at(), "too-long", String.valueOf(endlessTie.getMessage())));
        }
        List<String> winners = tournament.winners();
        return new TournamentResult(
                rules.format(),
                Optional.of(tournament),
                Optional.of(winners.get(chance.fork("lot").below(winners.size()))),
                Optional.empty());
    }

    private static int next(
            String player, Match<String> match, Map<String, Deque<Integer>> unused, TournamentKeys.Rules rules) {
        Deque<Integer> scores = unused.get(player);
        if (scores == null || scores.isEmpty()) {
            throw new FaultException(
                    rules.at(),
                    "out-of-games",
                    player + " has no complete game left for match "
                            + (match.fixture().index() + 1) + ", " + match + ", in round "
                            + match.fixture().round());
        }
        return scores.remove();
    }
}
