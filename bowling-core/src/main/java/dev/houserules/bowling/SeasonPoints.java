package dev.houserules.bowling;

/**
 * What a league's match is worth. Each is a whole number or a half, and a tie splits it.
 *
 * @param game for a team that wins a game
 * @param series for a team that wins the sum of a week's games
 * @param bowlerGame for beating the bowler opposite in a game: the first of one line-up meets the first of the other, and so on
 * @param bowlerSeries for a position that beats the one opposite over a week's games
 * @see SeasonRules#withPoints(SeasonPoints)
 */
public record SeasonPoints(double game, double series, double bowlerGame, double bowlerSeries) {
    /** Refuses, with an {@link IllegalArgumentException}, points that are negative or are not whole numbers or halves. */
    public SeasonPoints {
        check(game, "a game");
        check(series, "a series");
        check(bowlerGame, "a bowler's game");
        check(bowlerSeries, "a bowler's series");
    }

    private static void check(double points, String what) {
        if (points < 0 || points % 0.5 != 0) {
            throw new IllegalArgumentException("the points for " + what
                    + (points < 0 ? " cannot be negative: " : " are a whole number or a half, not ") + plain(points));
        }
    }

    /** Returns them in words, such as {@code 2 and 1, and 0.5 and 0 for bowlers}. */
    @Override
    public String toString() {
        return plain(game) + " and " + plain(series)
                + (bowlerGame + bowlerSeries == 0
                        ? ""
                        : ", and " + plain(bowlerGame) + " and " + plain(bowlerSeries) + " for bowlers");
    }

    private static String plain(double points) {
        return points == (long) points ? Long.toString((long) points) : Double.toString(points);
    }
}
