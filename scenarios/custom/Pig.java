import dev.houserules.chance.Chance;
import dev.houserules.scenarios.CustomGame;

/** Pig, for two. Roll a die as often as you dare, and then bank the total. A 1 ends the turn with nothing. */
public class Pig implements CustomGame<Pig.Setup, Pig.Result> {
    /** Both players hold once a turn is worth {@code holdAt}, or enough to win. The second starts with the head start. */
    public record Setup(int goal, int holdAt, int headStart) {
        public Setup {
            if (holdAt < 1 || holdAt > 100 || headStart < 0 || headStart >= goal) {
                throw new IllegalArgumentException("hold-at is from 1 to 100, and head-start from 0 to below the goal");
            }
        }
    }

    public record Result(boolean firstWins, boolean firstTurnScoresNothing, int turns) {}

    @Override
    public String name() {
        return "pig";
    }

    @Override
    public Class<Setup> setupType() {
        return Setup.class;
    }

    @Override
    public Class<Result> resultType() {
        return Result.class;
    }

    @Override
    public Result play(Setup setup, Chance chance) {
        int opening = turn(setup, 0, chance);
        int[] scores = {opening, setup.headStart()};
        int turns = 1;
        for (; scores[0] < setup.goal() && scores[1] < setup.goal(); turns++) {
            scores[turns % 2] += turn(setup, scores[turns % 2], chance);
        }
        return new Result(scores[0] >= setup.goal(), opening == 0, turns);
    }

    private static int turn(Setup setup, int score, Chance chance) {
        int total = 0;
        while (total < setup.holdAt() && score + total < setup.goal()) {
            int roll = chance.between(1, 6);
            if (roll == 1) {
                return 0;
            }
            total += roll;
        }
        return total;
    }
}
