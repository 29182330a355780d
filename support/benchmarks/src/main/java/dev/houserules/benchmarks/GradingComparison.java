package dev.houserules.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Grading a class of right scorers, beside running them on the same games from a shell. */
final class GradingComparison {
    private static final int CLASS = 100;

    private static final String SCORER = """
        import sys
        for line in sys.stdin:
            balls = [int(word) for word in line.split()]
            score = at = 0
            for frame in range(10):
                two = balls[at] + balls[at + 1]
                score += two + balls[at + 2] if two >= 10 else two
                at += 1 if balls[at] == 10 else 2
            print(score)
        """;

    private GradingComparison() {}

    static void run() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("target/class"));
        for (int i = 0; i < CLASS; i++) {
            Files.writeString(folder.resolve(i + ".py"), SCORER);
        }
        // A right scorer is run once, so this keeps all that it is sent.
        Path one = Files.createDirectories(Path.of("target/class-of-one"));
        Files.writeString(one.resolve("0.py"), SCORER);
        Launched.output(Launched.scenario(
                "grade", "--class", one.toString(), "--", "sh", "-c", "tee target/games.txt | python3 $0", "{}"));
        List<Launched> launched = Launched.inTurns(
                5,
                List.of(
                        Launched.scenario("grade", "--class", folder.toString(), "--", "python3", "{}"),
                        List.of(
                                "sh",
                                "-c",
                                "ls target/class/*.py | xargs -P $(nproc) -n 1 sh -c 'exec python3 $0 < target/games.txt > /dev/null'")));
        Row.print(
                "`grade` of 100 Python scorers, time to a shell loop",
                launched.get(0).seconds(),
                launched.get(1).seconds(),
                "s",
                "at most 1.5");
    }
}
