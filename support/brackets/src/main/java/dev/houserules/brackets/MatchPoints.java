package dev.houserules.brackets;

import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The points for each result of a match, in thousandths, so that equal totals compare as equal. */
record MatchPoints(long win, long draw, long loss) {
    static final MatchPoints USUAL = of(1, 0.5, 0);

    private static final int PLACES = 3;
    private static final int MOST = 1_000_000;

    static MatchPoints of(double win, double draw, double loss) {
        return new MatchPoints(thousandths(win), thousandths(draw), thousandths(loss));
    }

    static long thousandths(double points) {
        if (!(Math.abs(points) <= MOST)) {
            throw new IllegalArgumentException("points have a limit of 1,000,000 either way, not " + points);
        }
        BigDecimal exact = BigDecimal.valueOf(points).stripTrailingZeros();
        if (exact.scale() > PLACES) {
            throw new IllegalArgumentException("points have at most three decimals, not " + exact.toPlainString());
        }
        return exact.movePointRight(PLACES).longValueExact();
    }

    static double asPoints(long thousandths) {
        return thousandths / 1000.0;
    }

    /** Such as {@code 3/1/0}. */
    @Override
    public String toString() {
        return LongStream.of(win, draw, loss)
                .mapToObj(each ->
                        BigDecimal.valueOf(each, PLACES).stripTrailingZeros().toPlainString())
                .collect(Collectors.joining("/"));
    }
}
