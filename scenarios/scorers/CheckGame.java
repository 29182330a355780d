import dev.houserules.bowling.RuleSet;
import dev.houserules.testkit.ScorerContract;
import java.util.ArrayList;
import java.util.List;

public class CheckGame {
    public static void main(String[] arguments) {
        ScorerContract.of(RuleSet.TEN_PIN).check(Game::new, Game::roll, Game::score);
        System.out.println("Game is right.");
    }

    /** The class of the bowling kata. Put your own in its place. */
    static class Game {
        private final List<Integer> rolls = new ArrayList<>();

        void roll(int pins) {
            rolls.add(pins);
        }

        int score() {
            int total = 0;
            for (int frame = 0, at = 0; frame < 10; frame++) {
                int two = rolls.get(at) + rolls.get(at + 1);
                total += two + (two >= 10 ? rolls.get(at + 2) : 0);
                at += rolls.get(at) == 10 ? 1 : 2;
            }
            return total;
        }
    }
}
