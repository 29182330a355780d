package dev.houserules.scenarios.internal.bowling;

import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.Key;
import dev.houserules.scenarios.internal.plan.ReadContext;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The tournament of a bowling scenario. */
record BowlingTournament(TournamentKeys.Rules rules) {
    static final Key<Fields> KEY =
            Key.of("tournament", TournamentKeys.FORM, "Matches decided by each player's next unused game.");

    static Optional<BowlingTournament> read(Fields scenario, Roster roster, ReadContext reading) {
        return scenario.get(KEY)
                .map(fields -> new BowlingTournament(
                        TournamentKeys.read(fields, roster.everyone, roster.players.all(), reading.scope())));
    }

    TournamentResult play(
            List<GameResult> games, List<BowlingResult.Line> players, long seed, Consumer<Fault> warnings) {
        Chance chance = Chance.seeded(seed);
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
