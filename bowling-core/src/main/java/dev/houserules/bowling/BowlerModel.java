package dev.houserules.bowling;

import dev.houserules.chance.NumberOdds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A bowler who is known only by an average, and the exact odds that follow from it. Immutable.
 *
 * <pre>{@code
 * BowlerModel ana = BowlerModel.of(RuleSet.TEN_PIN, 150);
 * BowlerModel bo = BowlerModel.of(RuleSet.TEN_PIN, 180);
 * NumberOdds hers = ana.finalScore(BowlingGame.parse(RuleSet.TEN_PIN, "X X 9/ 72"));
 * NumberOdds his = bo.finalScore(BowlingGame.parse(RuleSet.TEN_PIN, "8- 9/ X 63"));
 * hers.atLeast(200);
 * BowlerModel.chancesOfWinning(List.of(hers, his), List.of(0, 0));
 * }</pre>
 *
 * <p>Each ball's count is beta-binomial over its legal counts, with shapes that add up to 3. That spreads ten-pin scores about as
 * widely as real bowlers' are spread. Balls are independent, and none is a foul. A later release may improve the model.
 *
 * @see BowlingGame
 */
public final class BowlerModel {
    private static final double SUM_OF_SHAPES = 3;

    /** Keeps the chance of every count above 0. */
    private static final double LEAST_SKILL = 1e-6;

    private static final int HALVINGS = 30;

    private final RuleSet rules;
    private final double form;

    /** For a ball with so many legal counts, the chance of each. */
    private final double[][] chances;

    private BowlerModel(RuleSet rules, double form, double[][] chances) {
        this.rules = rules;
        this.form = form;
        this.chances = chances;
    }

    /**
     * Returns the bowler whose new games have this mean, or the nearest mean that the rules allow.
     *
     * @throws IllegalArgumentException if it is negative or not a number
     */
    public static BowlerModel of(RuleSet rules, double form) {
        if (!(form >= 0)) {
            throw new IllegalArgumentException("a bowler's form is an average of 0 or more, not " + form);
        }
        GameState start = BowlingGame.start(rules).state();
        GameTree tree = new GameTree(start);
        double low = LEAST_SKILL;
        double high = 1 - LEAST_SKILL;
        for (int i = 0; i < HALVINGS; i++) {
            double skill = (low + high) / 2;
            if (start.score + tree.meanGain(chances(rules, skill)) < form) {
                low = skill;
            } else {
                high = skill;
            }
        }
        double[][] chances = chances(rules, (low + high) / 2);
        return new BowlerModel(rules, start.score + tree.meanGain(chances), chances);
    }

    /**
     * Returns each bowler's chance of the highest score with handicap. A tie is shared equally, and a chance is 0 or 1 only if the
     * game is decided.
     *
     * @throws IllegalArgumentException unless there is one handicap for each score, and at most 1,000 of them
     */
    public static List<Double> chancesOfWinning(List<NumberOdds> scores, List<Integer> handicaps) {
        return WinningChances.of(scores, handicaps);
    }

    /** Returns the mean score of a new game. */
    public double form() {
        return form;
    }

    /** Returns the chance that a game's next ball has a count; 0 if that is not legal. */
    public double chanceOf(BowlingGame game, int count) {
        List<Integer> legal = underOurRules(game).legalCounts();
        return legal.contains(count) ? chances[legal.size()][legal.indexOf(count)] : 0;
    }

    /**
     * Returns the odds of a game's final score, without handicap. The game may be new, in progress or complete.
     *
     * @throws IllegalArgumentException if it has other rules than this bowler
     */
    public NumberOdds finalScore(BowlingGame game) {
        double[] gains = new GameTree(underOurRules(game).state()).gainChances(chances);
        Map<Integer, Double> scores = new HashMap<>();
        for (int gain = 0; gain < gains.length; gain++) {
            scores.merge(game.lessFouls(game.runningScore() + gain), gains[gain], Double::sum);
        }
        return NumberOdds.of(scores);
    }

    private BowlingGame underOurRules(BowlingGame game) {
        if (!game.rules().equals(rules)) {
            throw new IllegalArgumentException(
                    "the bowler's form is in " + rules + ", but the game is " + game.rules());
        }
        return game;
    }

    /** @param skill the mean share of the standing pins that a ball fells */
    private static double[][] chances(RuleSet rules, double skill) {
        double[][] chances = new double[rules.fullRack() + 2][];
        chances[0] = new double[0];
        chances[1] = new double[] {1};
        // Pin by pin, as from Pólya's urn: each that falls makes the next more likely to.
        for (int pins = 1; pins <= rules.fullRack(); pins++) {
            chances[pins + 1] = new double[pins + 1];
            for (int down = 0; down < pins; down++) {
                double falls = (SUM_OF_SHAPES * skill + down) / (SUM_OF_SHAPES + pins - 1);
                chances[pins + 1][down + 1] += chances[pins][down] * falls;
                chances[pins + 1][down] += chances[pins][down] * (1 - falls);
            }
        }
        return chances;
    }

    @Override
    public String toString() {
        return "a bowler who averages " + Math.round(form) + " in " + rules;
    }
}
