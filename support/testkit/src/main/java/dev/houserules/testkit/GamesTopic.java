package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The games of bowling that a scenario lists. */
record GamesTopic(String name, List<BowlingGame> games, GraderInput input) implements Topic {
    GamesTopic {
        games = games.stream()
                .sorted(Comparator.comparing(BowlingGame::counts, FailureSearch.SIMPLEST))
                .toList();
    }

    /** A foul that costs points cannot be told from the counts. */
    static boolean canBeSent(BowlingGame game) {
        return game.finalScore().equals(OptionalInt.of(game.runningScore()));
    }

    @Override
    public List<String> lines() {
        return games.stream()
                .map(game -> input.line(game.rules(), game.counts()))
                .toList();
    }

    @Override
    public boolean accepts(List<String> replies) {
        return IntStream.range(0, games.size())
                .allMatch(i ->
                        ProgramCandidate.reply(replies.get(i)).is(games.get(i).runningScore()));
    }

    @Override
    public Mark mark(ProgramCandidate.Launcher program, Duration timeout) {
        for (RuleSet rules : games.stream().map(BowlingGame::rules).distinct().toList()) {
            List<int[]> counts = games.stream()
                    .filter(game -> game.rules().equals(rules))
                    .map(BowlingGame::counts)
                    .toList();
            List<Reply> replies =
                    new ProgramCandidate(program, timeout, game -> input.line(rules, game)).replies(counts);
            for (int i = 0; i < replies.size(); i++) {
                if (!replies.get(i).is(rules.score(counts.get(i)))) {
                    return Mark.failed(
                            name,
                            input.line(rules, counts.get(i)),
                            new ScorerFailure(rules, counts.get(i), replies.get(i)));
                }
            }
        }
        return Mark.passed(name);
    }
}
