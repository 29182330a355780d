package dev.houserules.testkit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import dev.houserules.testkit.ScorerFailure.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The programs here are simulated, and only say how long they took, so no test waits or depends on the machine's speed. */
class ProgramCandidateTest {
    private static final long FOR_EVER = 1_000_000;
    private static final IntUnaryOperator RIGHT = IntUnaryOperator.identity();

    /** Grades a program that takes some milliseconds over a batch, given its right scores, and prints something for each. */
    private static Optional<ScorerFailure> grade(ToLongFunction<List<Integer>> millis, IntUnaryOperator prints) {
        ProgramCandidate.Launcher program = (input, limit) -> {
            List<Integer> scores = input.lines()
                    .map(line -> RuleSet.TEN_PIN.score(Stream.of(line.split(" ", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray()))
                    .toList();
            Duration took = Duration.ofMillis(millis.applyAsLong(scores));
            String output = scores.stream()
                    .map(score -> prints.applyAsInt(score) + "\n")
                    .collect(joining());
            return took.compareTo(limit) > 0
                    ? new ProgramRun(OptionalInt.empty(), "", false, "", limit)
                    : new ProgramRun(OptionalInt.of(0), output, false, "", took);
        };
        Wishes wishes = new Wishes(RuleSet.TEN_PIN);
        return new FailureSearch(
                        wishes,
                        new ProgramCandidate(
                                program,
                                Duration.ofSeconds(5),
                                counts -> GraderInput.COUNTS.line(RuleSet.TEN_PIN, counts)),
                        game -> true)
                .among(wishes.sample(Chance.seeded(1), 2000));
    }

    @Test
    void aRightProgramThatIsTooSlowForAWholeBatchPasses() {
        assertThat(grade(scores -> 30 + 20L * scores.size(), RIGHT)).isEmpty();
        assertThat(grade(scores -> 30 + 90L * scores.size(), RIGHT)).isEmpty();
        assertThat(grade(scores -> 3000 + 10L * scores.size(), RIGHT)).isEmpty();
    }

    @Test
    void aSlowProgramIsStillAskedAboutEveryGame() {
        ScorerFailure failure = grade(scores -> 30 + 20L * scores.size(), score -> Math.min(score, 299))
                .orElseThrow();
        assertThat(failure.message()).isEqualTo("the rules give 300, but it gave 299");
    }

    @Test
    void aProgramThatIsTooSlowForTheSmallestBatchIsToldSo() {
        ScorerFailure failure =
                grade(scores -> 30 + 500L * scores.size(), RIGHT).orElseThrow();
        assertThat(failure.reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(failure.message()).contains("only 9 games in 5 s", "this game is not to blame");
    }

    @Test
    void anEndlessLoopIsBlamedOnItsGameHoweverSlowTheOthersAre() {
        List<ToLongFunction<List<Integer>>> speeds = List.of(
                scores -> 30,
                scores -> 3000,
                scores -> 30 + 20L * scores.size(),
                scores -> scores.contains(299) ? 1000 : 30);
        for (ToLongFunction<List<Integer>> speed : speeds) {
            ScorerFailure failure = grade(scores -> scores.contains(300) ? FOR_EVER : speed.applyAsLong(scores), RIGHT)
                    .orElseThrow();
            assertThat(failure.message()).startsWith("the rules give 300, but it had not finished after 5 s");
        }
    }

    @Test
    void aProgramThatHangsAfterSomeGamesIsNotTakenForASlowOne() {
        ScorerFailure failure =
                grade(scores -> scores.size() > 100 ? FOR_EVER : 30, RIGHT).orElseThrow();
        assertThat(failure.reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(failure.message()).contains("right about this one alone");
    }
}
