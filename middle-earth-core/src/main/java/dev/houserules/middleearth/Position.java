package dev.houserules.middleearth;

import dev.houserules.chance.Odds;
import dev.houserules.chance.Solver;
import dev.houserules.chance.UnsolvableException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A battle's position as a value, for the solver. {@link Muster} says what its numbers mean. */
final class Position {
    /** A position of this many numbers has the solver's whole budget, and a larger one has less. */
    private static final double USUAL_SIZE = 48;

    private final int[] numbers;
    private final int hash;

    private Position(int[] numbers) {
        int mixed = 0;
        for (int number : numbers) {
            mixed = (mixed + number) * 0x9e3779b9;
        }
        this.numbers = numbers;
        this.hash = mixed;
    }

    static Solver<Position> game(Muster muster) {
        int[] start = muster.start();
        return Solver.of(new Position(start), Position::isOver, (from, chance) -> {
                    int[] next = from.numbers.clone();
                    new Fray(muster, next, chance, null).step();
                    return new Position(next);
                })
                .withBudgetShare(Math.min(1, USUAL_SIZE / start.length));
    }

    /** Empty if the game is past the budget. */
    static Optional<Odds<Position>> solve(Solver<Position> game) {
        try {
            return Optional.of(game.solve());
        } catch (UnsolvableException e) {
            if (e.reason() != UnsolvableException.Reason.PAST_BUDGET) {
                throw e;
            }
            return Optional.empty();
        }
    }

    boolean isOver() {
        return numbers[Muster.PLACE] == Muster.OVER;
    }

    boolean beginsRound() {
        return numbers[Muster.BEGINS_ROUND] == 1;
    }

    boolean isBeforeBlow() {
        return numbers[Muster.BEAT] > 0;
    }

    int get(int index) {
        return numbers[index];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && hash == that.hash && Arrays.equals(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(numbers);
    }
}
