package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import com.google.common.collect.Comparators;
import dev.houserules.bowling.RuleSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Frame columns of plain numbers, where 18 may be two balls, a frame's score or a running total.
 *
 * @param rules those of the table's shortest game
 * @param isChecked whether a score beside the frames would show up a wrong reading
 */
record FrameNumbers(List<List<Integer>> rows, RuleSet rules, boolean isChecked) {
    private static final int FEWEST_RISES = 8;

    static FrameNumbers of(Columns columns, ColumnContents contents, RuleSet rules) {
        return new FrameNumbers(
                contents.numbersByRow(columns.of(Role.FRAME)),
                rules,
                columns.of(Role.SCORE).stream()
                        .flatMap(contents::cells)
                        .findAny()
                        .isPresent());
    }

    /** Whether the numbers never fall along any row, and rise at nearly every frame of some row. */
    boolean areRunningTotals() {
        if (!rows.stream().allMatch(row -> Comparators.isInOrder(row, Comparator.naturalOrder()))) {
            return false;
        }
        int rises = rows.stream().mapToInt(row -> Set.copyOf(row).size()).max().orElse(0);
        // A few frames of balls can rise by chance, as in 72 81 90, so there the steps must be possible too.
        return rises >= FEWEST_RISES
                || (isInDoubt()
                        && rises >= Math.max(2, rules.frames() - 2)
                        && rows.stream().allMatch(this::risesByFrameScores));
    }

    /** Whether every number could also be what its frame scored. */
    boolean mayBeFrameScores() {
        return isInDoubt() && rows.stream().flatMap(List::stream).allMatch(this::isFrameScore);
    }

    /** Over ten frames, scores soon hold a number that is no pair of balls. Over a few they may not. */
    private boolean isInDoubt() {
        return !isChecked
                && rules.frames() < RuleSet.TEN_PIN.frames()
                && rows.stream().flatMap(List::stream).anyMatch(number -> number > rules.fullRack());
    }

    private boolean risesByFrameScores(List<Integer> totals) {
        return IntStream.range(0, totals.size())
                .allMatch(i -> isFrameScore(totals.get(i) - (i == 0 ? 0 : totals.get(i - 1))));
    }

    private boolean isFrameScore(int number) {
        return number <= 3 * rules.fullRack();
    }
}
