package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.IllegalResultException;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Tournament;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Records each entry in turn. One that is refused changes nothing. */
record ResultsPlan(TournamentKeys.Rules rules, List<Entry> entries) implements Plan {
    @Override
    public Playthrough replay(long seed) {
        Tournament<String> tournament = rules.start(Chance.seeded(seed));
        List<ResultsReplay.Recorded> recorded = new ArrayList<>();
        for (Entry entry : entries) {
            try {
                recorded.add(new ResultsReplay.Recorded(
                        entry, entry.recordIn(tournament).flatMap(Match::winner), Optional.empty()));
            } catch (IllegalResultException e) {
                Fault refusal =
                        new Fault(entry.at(), Words.code(e.reason()), e.getMessage() + hint(e, entry, tournament));
                recorded.add(new ResultsReplay.Recorded(entry, Optional.empty(), Optional.of(refusal)));
            }
        }
        return new ResultsReplay(
                recorded,
                new TournamentResult(
                        rules.format(),
                        Optional.of(tournament),
                        Optional.of(tournament.winners())
                                .filter(top -> top.size() == 1)
                                .map(top -> top.get(0)),
                        Optional.empty()));
    }

    /** Names the matches that the two do have, since the usual cause is a missing result or a wrong order of entrants. */
    private static String hint(IllegalResultException refusal, Entry entry, Tournament<String> tournament) {
        if (refusal.reason() != IllegalResultException.Reason.NOT_READY) {
            return "";
        }
        List<String> own = tournament.ready().stream()
                .filter(match -> Stream.of(match.first(), match.second()).anyMatch(entry.sides()::contains))
                .limit(2)
                .map(Match::toString)
                .toList();
        return own.isEmpty() ? "" : "; still to be decided: " + String.join(", ", own);
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        throw new FaultException(
                rules.at(), Fault.NOTHING_TO_PLAY, "recorded results have no odds; `scenario run` gives their table");
    }
}
