package dev.houserules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tunes generated games, and counts how many are solved and at what cost. */
final class TuningComparison {
    private static final int GAMES = Integer.getInteger("games", 20);

    private TuningComparison() {}

    static void run() throws IOException, InterruptedException {
        for (int numbers : List.of(4, 8, 12)) {
            solve(numbers + " numbers, fixed items", game -> UnbalancedGames.yaml(game, numbers, true, "", ""));
            solve(
                    numbers + " numbers, random items, sampled",
                    game -> UnbalancedGames.yaml(game, numbers, false, "method: sampled, ", ""));
            solve(
                    numbers + " numbers, random items, exact",
                    game -> UnbalancedGames.yaml(game, numbers, false, "", ""));
        }
        Row.printAlone(
                "Tuning with targets on `items`, evaluations",
                solved(UnbalancedGames.withItemTargets(1)).evaluations(),
                "",
                "solved");
        Path file = Files.writeString(Path.of("target/unbalanced.yaml"), UnbalancedGames.yaml(1, 12, false, "", ""));
        List<Launched> pair = Launched.inTurns(
                1,
                Stream.of("tune", "odds")
                        .map(command ->
                                List.of("sh", "-c", "../../bin/scenario " + command + " " + file + " || [ $? = 1 ]"))
                        .toList());
        Row.print(
                "`tune` with 12 numbers, time to `odds`",
                pair.get(0).seconds(),
                pair.get(1).seconds(),
                "s",
                "at most 20");
    }

    private static Tuning solved(String yaml) {
        Tuning tuning = Scenario.parse(yaml).get(0).tune();
        checkState(tuning.isMet(), "%s", tuning);
        return tuning;
    }

    private static void solve(String what, IntFunction<String> games) {
        List<Tuning> tunings = IntStream.rangeClosed(1, GAMES)
                .mapToObj(game -> Scenario.parse(games.apply(game)).get(0).tune())
                .toList();
        long trials = tunings.stream().mapToLong(Tuning::trials).max().orElseThrow();
        Row.print(
                "Tuning, " + what + ": games solved, in at most "
                        + (trials > 0
                                ? Row.whole((int) trials) + " trials"
                                : tunings.stream()
                                                .mapToInt(Tuning::evaluations)
                                                .max()
                                                .orElseThrow() + " evaluations"),
                (double) tunings.stream().filter(Tuning::isMet).count(),
                GAMES,
                "games",
                "1");
    }
}
