package dev.houserules.benchmarks;

import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Tiebreak;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An operation ranks a finished round robin, with every tiebreak. */
@State(Scope.Thread)
public class RankingBenchmark {
    private static final TournamentFormat FORMAT =
            TournamentFormat.roundRobin().withPoints(3, 1, 0).withTiebreaks(Tiebreak.values());

    @Param({"256", "1024"})
    public int size;

    private Tournament<Integer> played = Tournament.start(FORMAT, List.of(0, 1));

    @Setup
    public void play() {
        Chance chance = Chance.seeded(1);
        played = Tournament.start(FORMAT, IntStream.range(0, size).boxed().toList())
                .playOut(match -> Outcome.ofScores(chance.below(4), chance.below(4)));
    }

    @Benchmark
    public List<Standing<Integer>> rank() {
        return played.table();
    }
}
