package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.chance.UnsolvableException.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class SolverRefusalsTest {
    private static void assertRefused(Solver<?> game, Reason reason, String words) {
        assertThatThrownBy(game::solve)
                .isInstanceOfSatisfying(
                        UnsolvableException.class,
                        refusal -> assertThat(refusal.reason()).isEqualTo(reason))
                .hasMessageContaining(words);
    }

    private static Solver<Integer> oneStep(ToIntFunction<Chance> game) {
        return Solver.of(-1, now -> now >= 0, (now, chance) -> game.applyAsInt(chance));
    }

    @Test
    void aStepWithAGeneratorOfItsOwnIsNotRepeatable() {
        Random own = new Random(1);
        assertRefused(oneStep(chance -> own.nextInt(2)), Reason.NOT_REPEATABLE, "two different positions from -1");
        assertRefused(oneStep(chance -> chance.below(2 + own.nextInt(2)) / 9), Reason.NOT_REPEATABLE, "other draws");
        assertRefused(
                oneStep(chance -> own.nextBoolean() ? chance.below(2) / 9 : 0),
                Reason.NOT_REPEATABLE,
                "not repeatable");
    }

    @Test
    void aStepThatChangesItsPositionIsNotRepeatable() {
        assertRefused(
                Solver.<List<Integer>>of(new ArrayList<>(), rolls -> rolls.size() > 1000, (rolls, chance) -> {
                    rolls.add(chance.below(2));
                    return rolls;
                }),
                Reason.NOT_REPEATABLE,
                "changed the position");
    }

    @Test
    @SuppressWarnings("ArrayRecordComponent") // The fault that is tested.
    void positionsWithoutEqualsAreNamed() {
        record Scores(int[] each) {}
        assertRefused(
                Solver.of(new int[] {0}, now -> now[0] > 3, (now, chance) -> new int[] {now[0] + chance.below(2)}),
                Reason.NO_EQUALS,
                "int[]");
        assertRefused(
                Solver.of(
                        new Scores(new int[1]),
                        now -> now.each[0] > 3,
                        (now, chance) -> new Scores(new int[] {now.each[0] + 1})),
                Reason.NO_EQUALS,
                "Scores");
        assertRefused(
                Solver.of(new StringBuilder(), now -> now.length() > 500, (now, chance) -> now.append('x')),
                Reason.NO_EQUALS,
                "StringBuilder");
    }

    @Test
    void aPositionThatCanNeverEndIsShownHoweverUnlikely() {
        assertRefused(
                Solver.of(0, now -> now == 1, (now, chance) -> now == 0 ? (chance.happens(1e-40) ? 7 : 1) : 15 - now),
                Reason.NEVER_ENDS,
                "can never end from 7");
    }

    @Test
    void aGameThatCountsForEverIsStopped() {
        Solver<Integer> counting = Solver.of(0, now -> false, (now, chance) -> now + 1);
        assertRefused(counting, Reason.PAST_BUDGET, "300,000 positions");
        assertRefused(counting.withBudgetShare(0.01), Reason.PAST_BUDGET, "of 3,000 positions");
        assertThatThrownBy(() -> counting.play(Chance.seeded(1))).hasMessageContaining("may never end");
    }

    @Test
    void drawsThatCannotBeFollowedAreRefusedEvenIfTheGameCatchesThat() {
        assertRefused(
                oneStep(chance -> {
                    try {
                        return (int) (chance.nextLong() & 1);
                    } catch (RuntimeException e) {
                        return 0;
                    }
                }),
                Reason.CANNOT_FOLLOW,
                "nextLong");
        assertRefused(
                oneStep(chance -> chance.fork(1).below(2) + chance.fork(1).below(2)), Reason.CANNOT_FOLLOW, "same key");
    }

    @Test
    void tooManyWaysArePastTheBudget() {
        assertRefused(oneStep(chance -> chance.below(1_000_000_000)), Reason.PAST_BUDGET, "12,000,000 ways");
        assertRefused(
                oneStep(chance -> {
                    int roll;
                    do {
                        roll = chance.below(6);
                    } while (roll < 6);
                    return roll;
                }),
                Reason.PAST_BUDGET,
                "may never end");
    }

    @Test
    void whatTheGameThrowsIsPassedOn() {
        assertThatThrownBy(oneStep(chance -> 1 / chance.below(2))::solve).isInstanceOf(ArithmeticException.class);
    }
}
