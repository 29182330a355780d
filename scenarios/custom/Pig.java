import dev.houserules.chance.Chance;
import dev.houserules.scenarios.SteppedGame;

/** Pig, for two. Roll a die as often as you dare, and then bank the total. A 1 ends the turn with nothing. */
public class Pig implements SteppedGame<Pig.Setup, Pig.Table, Pig.Result> {
    /** Both players hold once a turn is worth {@code holdAt}, or enough to win. The second starts with the head start. */
    public record Setup(int goal, int holdAt, int headStart) {
        public Setup {
            if (holdAt < 1 || holdAt > 100 || headStart < 0 || headStart >= goal) {
                throw new IllegalArgumentException("hold-at is from 1 to 100, and head-start from 0 to below the goal");
            }
        }
    }

    /** The game as the player with the die sees it. */
    public record Table(boolean firstHasDie, int banked, int atStake, int rival) {}

    public record Result(boolean firstWins, int loserScore) {}

    @Override
    public Table start(Setup setup) {
        return new Table(true, 0, 0, setup.headStart());
    }

    @Override
    public boolean isOver(Setup setup, Table table) {
        return table.banked() + table.atStake() >= setup.goal();
    }

    @Override
    public Table step(Setup setup, Table table, Chance chance) {
        int roll = chance.between(1, 6);
        int atStake = roll == 1 ? 0 : table.atStake() + roll;
        boolean keepsDie = roll > 1 && (atStake < setup.holdAt() || table.banked() + atStake >= setup.goal());
        return keepsDie
                ? new Table(table.firstHasDie(), table.banked(), atStake, table.rival())
                : new Table(!table.firstHasDie(), table.rival(), 0, table.banked() + atStake);
    }

    @Override
    public Result result(Setup setup, Table table) {
        return new Result(table.firstHasDie(), table.rival());
    }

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
}
