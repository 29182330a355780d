package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.GradingCase;
import dev.houserules.scenarios.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The programs here are simulated, so no test waits. */
class GraderTest {
    private static final RuleSet TEN = RuleSet.TEN_PIN;
    private static final ScorerContract CONTRACT = ScorerContract.of(TEN).withGames(100);
    private static final Grader SCORERS = Grader.ofScorer(CONTRACT, GraderInput.COUNTS);
    private static final String LOOP = "loop";

    private int runs;
    private Duration waited = Duration.ZERO;

    /** Answers each line, or loops when its answer is {@link #LOOP}. */
    private ProgramCandidate.Launcher program(UnaryOperator<String> answer) {
        return (input, limit) -> {
            runs++;
            List<String> lines = input.lines().map(answer).toList();
            if (lines.contains(LOOP)) {
                waited = waited.plus(limit);
                return new ProgramRun(OptionalInt.empty(), "", false, "", limit);
            }
            return new ProgramRun(OptionalInt.of(0), String.join("\n", lines), false, "", Duration.ofMillis(20));
        };
    }

    private ProgramCandidate.Launcher scorer(Function<BowlingGame, Object> score) {
        return program(line -> score.apply(Notation.ROLLS.parse(TEN, line)).toString());
    }

    private static boolean hasBeforeTheLast(BowlingGame game, String mark) {
        return game.frames().subList(0, 9).toString().contains(mark);
    }

    private static List<GradingCase> cases(String yaml) {
        return Scenario.parse(yaml).stream().map(GradingCase::of).toList();
    }

    @Test
    void aRightScorerIsRunOnce() {
        assertThat(SCORERS.grade(scorer(BowlingGame::runningScore))).hasSize(5).allMatch(Mark::passed);
        assertThat(runs).isEqualTo(1);
    }

    @Test
    void aScorerThatPrintsZeroGetsNoMark() {
        assertThat(SCORERS.grade(scorer(game -> 0))).noneMatch(Mark::passed);
    }

    @Test
    void aScorerThatIsWrongAboutSparesFailsJustTheTopicsThatHaveThem() {
        List<Mark> marks = SCORERS.grade(scorer(game -> game.runningScore() + (hasBeforeTheLast(game, "/") ? 1 : 0)));

        assertThat(marks)
                .hasToString(
                        "[open-frames: passed, spares: wrong-score, strikes: passed, last-frame: passed, whole-games: wrong-score]");
        assertThat(marks.get(1).input()).isEqualTo("0 10" + " 0".repeat(18));
    }

    @Test
    void aLoopOnStrikesCostsThoseTopicsAndAFewTimeouts() {
        assertThat(SCORERS.grade(scorer(game -> hasBeforeTheLast(game, "X") ? LOOP : game.runningScore())))
                .hasToString(
                        "[open-frames: passed, spares: passed, strikes: timeout, last-frame: passed, whole-games: timeout]");
        assertThat(waited).isLessThan(CONTRACT.timeout().multipliedBy(6));
    }

    @Test
    void aLoopOnEveryCaseCostsAFewTimeoutsAndNotOneForEach() {
        Grader grader =
                Grader.ofCases(cases("---\ngame: dodger\nlevels: [{level: 2, expect: {spawn-ms: 300}}]\n".repeat(20)));

        assertThat(grader.grade(program(line -> LOOP)))
                .hasSize(20)
                .allMatch(mark -> mark.result().equals("timeout"));
        assertThat(waited).isLessThan(grader.timeout().multipliedBy(5));
        assertThat(grader.topics()).doesNotHaveDuplicates();
    }

    @Test
    void eachInputWritesAGameInItsOwnWay() {
        int[] counts = Notation.ROLLS.parse(TEN, "5 5 3 17x0").counts();

        assertThat(GraderInput.ROLLS.line(TEN, counts)).isEqualTo("5 & 5 & 3 & 17x0");
        assertThat(GraderInput.MARKS.line(TEN, counts)).isEqualTo("5/ 3-" + " --".repeat(8));
    }

    @Test
    void gamesThatCannotBeSentAreCounted() {
        Grader grader = Grader.ofCases(cases("""
            name: perfect
            game: bowling
            games: [{rolls: 12x10}, {total: 150}]
            """));

        assertThat(grader.notices()).singleElement().asString().startsWith("1 game could not be sent as counts");
        assertThat(grader.grade(program(line -> "299")).get(0).message())
                .isEqualTo("the rules give 300, but it gave 299");
    }

    @Test
    void aReplyIsJudgedByTheScenariosOwnExpectations() {
        Grader grader =
                Grader.ofCases(cases("{name: two, game: dodger, levels: [{level: 2, expect: {spawn-ms: 300}}]}"));

        assertThat(grader.grade(program(line -> "{\"levels\":[{\"spawn-ms\":300}]}")))
                .hasToString("[two: passed]");
        assertThat(grader.grade(program(line -> "{\"levels\":[{}]}"))).hasToString("[two: expectation]");
        assertThat(grader.grade(program(line -> "300 ms"))).hasToString("[two: bad-reply]");
    }

    @Test
    void aCaseThatNoProgramCouldFailIsRefused() {
        assertThatThrownBy(() -> Grader.ofCases(cases("{game: dodger, levels: [{level: 2}]}")))
                .hasMessageEndingWith("so no program could fail it");
    }

    @Test
    void aProgramThatCannotStartFailsEveryTopic() {
        assertThat(SCORERS.grade(List.of("no-such-program-anywhere")))
                .extracting(Mark::result)
                .hasSize(5)
                .containsOnly("cannot-start");
    }
}
