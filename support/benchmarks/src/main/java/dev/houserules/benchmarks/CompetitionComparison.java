package dev.houserules.benchmarks;

import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.TableRules;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Pairing Swiss rounds, and recording leagues, as they grow. */
final class CompetitionComparison {
    private CompetitionComparison() {}

    static void run() throws IOException, InterruptedException {
        double command = Launched.inTurns(
                        5, List.of(Launched.scenario("run", "../../scenarios/examples/tournament.yaml")))
                .get(0)
                .seconds();
        List<Double> pairing = InTurns.seconds(
                List.of(pairing(lastRound(1000, 9)), pairing(lastRound(10_000, 9)), pairing(lastRound(12, 11))));
        Row.print(
                "Pairing round 9 of a Swiss of 1,000, time to `run tournament.yaml`",
                1000 * pairing.get(0),
                1000 * command,
                "ms",
                "at most 0.1");
        Row.print(
                "The same round of 10,000, time to 1,000",
                1000 * pairing.get(1),
                1000 * pairing.get(0),
                "ms",
                "at most 30");
        Row.print(
                "Round 11 of a Swiss of 12, time to `run tournament.yaml`",
                1000 * pairing.get(2),
                1000 * command,
                "ms",
                "at most 0.1");
        leagues();
    }

    static void leagues() {
        InTurns.print(
                "Recording and ranking a league of 100,000 matches, time to 10,000",
                () -> league(100_000),
                () -> league(10_000),
                "at most 12");
    }

    /** An event keeps its pairing until something changes, so an adjustment of no points makes it pair again. */
    private static Supplier<?> pairing(Swiss<Integer> event) {
        return () -> {
            event.adjust(0, 0, "");
            return event.ready();
        };
    }

    /** An event that is played up to its last round. */
    private static Swiss<Integer> lastRound(int size, int rounds) {
        Random random = new Random(1);
        Swiss<Integer> event =
                Swiss.start(TableRules.SWISS, IntStream.range(0, size).boxed().toList(), rounds);
        for (int round = 1; round < rounds; round++) {
            event.ready()
                    .forEach(match -> event.record(
                            match.first(), match.second(), Outcome.ofScores(random.nextInt(2), random.nextInt(2))));
        }
        return event;
    }

    private static List<Standing<Integer>> league(int matches) {
        Random random = new Random(1);
        FixtureList<Integer> league = FixtureList.start(
                TableRules.USUAL, IntStream.range(0, 20).boxed().toList());
        for (int match = 0; match < matches; match++) {
            int home = random.nextInt(20);
            league.record(
                    Meeting.of(home, (home + 1 + random.nextInt(19)) % 20).inRound(1 + match / 10),
                    Outcome.ofScores(random.nextInt(4), random.nextInt(4)));
        }
        return league.table();
    }
}
