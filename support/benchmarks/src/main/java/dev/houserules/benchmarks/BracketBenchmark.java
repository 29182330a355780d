package dev.houserules.benchmarks;

import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An operation creates a double elimination and plays it out. */
@State(Scope.Thread)
public class BracketBenchmark {
    @Param({"256", "4096", "16384", "65536"})
    public int size;

    private List<String> entrants = List.of();

    @Setup
    public void enter() {
        entrants = IntStream.range(0, size).mapToObj(i -> "entrant " + i).toList();
    }

    @Benchmark
    public List<String> playOut() {
        return Tournament.start(TournamentFormat.doubleElimination(), entrants)
                .playOut(match -> Outcome.FIRST_WINS)
                .winners();
    }
}
