package example;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.CustomGame;
import java.util.stream.IntStream;

/** A game of this project's own, which the runner finds through ServiceLoader. */
public final class Coins implements CustomGame<Coins.Setup, Coins.Result> {
    public record Setup(int tosses) {}

    public record Result(int heads, boolean allHeads) {}

    @Override
    public String name() {
        return "coins";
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
        int heads =
                IntStream.range(0, setup.tosses()).map(toss -> chance.below(2)).sum();
        return new Result(heads, heads == setup.tosses());
    }
}
