package dev.houserules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.houserules.bowling.BowlingGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.openjdk.jmh.runner.RunnerException;

/** Measures each engine beside its baseline, in one run, and prints the ratios. */
public final class Comparisons {
    private static final List<String> ALL = List.of(
            "bowling",
            "bowler-odds",
            "brackets",
            "competitions",
            "odds",
            "solver",
            "battles",
            "roster",
            "dodger",
            "runner",
            "season",
            "grading",
            "release",
            "tune");
    private static final int CAP_SECONDS = 30;

    private Comparisons() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        Row.printHeader();
        for (String name : arguments.length == 0 ? ALL : List.of(arguments)) {
            switch (name) {
                case "bowling" -> bowling();
                case "bowler-odds" -> BowlerOddsComparison.run();
                case "brackets" -> brackets();
                case "competitions" -> CompetitionComparison.run();
                case "odds" -> odds();
                case "solver" -> SolverComparison.run();
                case "battles" -> BattleComparison.run();
                case "roster" -> RosterComparison.run();
                case "dodger" -> dodger();
                case "runner" -> RunnerComparison.run();
                case "season" -> SeasonComparison.run();
                case "grading" -> GradingComparison.run();
                case "tune" -> TuningComparison.run();
                case "release" -> ReleaseComparison.run();
                default -> throw new IllegalArgumentException("there is no benchmark " + name + "; there are " + ALL);
            }
        }
    }

    private static void bowling() throws IOException, InterruptedException, RunnerException {
        List<BowlingGame> games = VariedGames.first(BowlingBenchmark.GAMES);
        Path sheets = Files.write(
                Path.of("target/sheets.txt"),
                games.stream().map(BowlingGame::marks).toList());
        List<Double> npm = Launched.numbers(Launched.output(List.of("node", "peers/bowling.js", sheets.toString())));
        int sum = games.stream().mapToInt(BowlingGame::runningScore).sum();
        BowlingBenchmark scorers = new BowlingBenchmark();
        checkState(npm.get(1) == sum && scorers.kata() == sum && scorers.score() == sum, "the scorers disagree");

        Jmh jmh = Jmh.run(BowlingBenchmark.class);
        Row.print("`score(int[])` to the kata class", jmh.perSecond("score"), jmh.perSecond("kata"), "games/s", "1.8");
        Row.printAlone("`score(int[])`, allocation", jmh.bytesAllocated("score"), "B a game", "0");
        Row.print("Sheet text to frames, to npm `bowling`", jmh.perSecond("sheet"), npm.get(0), "games/s", "10");
    }

    private static void brackets() throws IOException, InterruptedException, RunnerException {
        Jmh jmh = Jmh.run(BracketBenchmark.class);
        for (int size : List.of(256, 16_384)) {
            Optional<String> npm = Launched.capped(CAP_SECONDS, List.of("node", "peers/brackets.js", "" + size));
            Row.print(
                    "Double elimination of " + Row.whole(size) + ", to npm `brackets-manager`"
                            + (npm.isEmpty() ? " (capped)" : ""),
                    jmh.perSecond("playOut " + size),
                    1 / npm.map(output -> Launched.numbers(output).get(0)).orElse((double) CAP_SECONDS),
                    "a second",
                    size == 16_384 ? "100" : "");
        }
        for (int size : List.of(16_384, 65_536)) {
            Row.print(
                    "Time an entrant, at " + Row.whole(size) + " to 4,096",
                    1e9 / size / jmh.perSecond("playOut " + size),
                    1e9 / 4096 / jmh.perSecond("playOut 4096"),
                    "ns",
                    "near 1");
        }
        Jmh ranking = Jmh.run(RankingBenchmark.class);
        Row.print(
                "Ranking a round robin, time a match, at 1,024 to 256",
                1e9 / (1024 * 1023 / 2) / ranking.perSecond("rank 1024"),
                1e9 / (256 * 255 / 2) / ranking.perSecond("rank 256"),
                "ns",
                "near 1");
    }

    private static void odds() throws RunnerException {
        Jmh jmh = Jmh.run(OddsBenchmark.class);
        double oneThread = OddsBenchmark.TRIALS * jmh.perSecond("fourOnOneThread");
        Row.print(
                "Odds of eight, time of sampling to exact",
                1000 / jmh.perSecond("eightSampled"),
                1000 / jmh.perSecond("eightExact"),
                "ms",
                "above 1");
        Row.print(
                "Sampling, two threads to one",
                OddsBenchmark.TRIALS * jmh.perSecond("fourOnTwoThreads"),
                oneThread,
                "trials/s",
                "1.7");
        Row.printAlone("Sampling four with two random items each, one thread", oneThread, "trials/s", "1,000,000");
        Row.printAlone(
                "Sampling four with no items drawn, one thread",
                OddsBenchmark.TRIALS * jmh.perSecond("fourWithoutItems"),
                "trials/s",
                "1,000,000");
    }

    private static void dodger() throws IOException, InterruptedException, RunnerException {
        Jmh jmh = Jmh.run(DodgerBenchmark.class);
        String python = Objects.requireNonNullElse(System.getenv("PYTHON"), "/usr/bin/python3");
        for (int level : List.of(1, 5)) {
            String pygame = Launched.output(List.of(python, "peers/pygame_loop.py", "" + level));
            Row.print(
                    "Dodger at level " + level + ", to the pygame loop",
                    jmh.perSecond("tick " + level),
                    Launched.numbers(pygame).get(0),
                    "ticks/s",
                    "30");
            Row.printAlone(
                    "Dodger at level " + level + ", allocation", jmh.bytesAllocated("tick " + level), "B a tick", "0");
        }
    }
}
