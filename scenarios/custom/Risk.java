import dev.houserules.chance.Chance;
import dev.houserules.scenarios.SteppedGame;
import java.util.Arrays;

/** A battle in Risk, fought to the end. The army that must stay at home is not among the attackers. */
public class Risk implements SteppedGame<Risk.Armies, Risk.Armies, Risk.Result> {
    /** Both the setup and a position. */
    public record Armies(int attackers, int defenders) {
        public Armies {
            if (attackers < 0 || defenders < 0) {
                throw new IllegalArgumentException("a number of armies cannot be negative");
            }
        }
    }

    public record Result(boolean conquered, int losses) {}

    @Override
    public Armies start(Armies setup) {
        return setup;
    }

    @Override
    public boolean isOver(Armies setup, Armies left) {
        return left.attackers() == 0 || left.defenders() == 0;
    }

    /** Up to three dice against up to two. The highest of each side meet, and then the next. A tie goes to the defender. */
    @Override
    public Armies step(Armies setup, Armies left, Chance chance) {
        int[] attack = thrown(Math.min(3, left.attackers()), chance);
        int[] defence = thrown(Math.min(2, left.defenders()), chance);
        int pairs = Math.min(attack.length, defence.length);
        int won = 0;
        for (int pair = 1; pair <= pairs; pair++) {
            won += attack[attack.length - pair] > defence[defence.length - pair] ? 1 : 0;
        }
        return new Armies(left.attackers() - (pairs - won), left.defenders() - won);
    }

    private static int[] thrown(int count, Chance chance) {
        int[] dice = new int[count];
        Arrays.setAll(dice, die -> chance.between(1, 6));
        Arrays.sort(dice);
        return dice;
    }

    @Override
    public Result result(Armies setup, Armies left) {
        return new Result(left.defenders() == 0, setup.attackers() - left.attackers());
    }

    @Override
    public String name() {
        return "risk";
    }

    @Override
    public Class<Armies> setupType() {
        return Armies.class;
    }

    @Override
    public Class<Result> resultType() {
        return Result.class;
    }
}
