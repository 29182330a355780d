package dev.houserules.scenarios;

import dev.houserules.chance.Chance;

/**
 * A game of your own for the runner. It gets validated files, expectations, odds, tuning and every report.
 *
 * <pre>{@code
 * public class Coins implements CustomGame<Coins.Setup, Coins.Result> {
 *     public record Setup(int tosses) {}
 *     public record Result(int heads) {}
 *
 *     public String name() { return "coins"; }
 *     public Class<Setup> setupType() { return Setup.class; }
 *     public Class<Result> resultType() { return Result.class; }
 *
 *     public Result play(Setup setup, Chance chance) {
 *         return new Result(IntStream.range(0, setup.tosses()).map(toss -> chance.below(2)).sum());
 *     }
 * }
 * }</pre>
 *
 * <p>Pass it to {@link Scenario#read(java.nio.file.Path, CustomGame...)}, or declare it for {@link java.util.ServiceLoader}. A
 * component of either record is a whole number, a double, a boolean, a string, an enum, {@link dev.houserules.chance.Dice} or
 * another record, or a {@code List}, an {@code Optional} or a {@code Map} with string keys of these.
 *
 * @param <S> the setup. Its components are the scenario's own keys, in kebab-case, and each is needed unless it is an {@code
 *     Optional}. An {@link IllegalArgumentException} from a record's constructor is a fault at that place in the file
 * @param <R> the result. Its components are the facts
 * @see SteppedGame
 * @see Scenario
 */
public interface CustomGame<S extends Record, R extends Record> {
    /** Returns the value of {@code game} in this game's files. */
    String name();

    /** Returns the class of the setup. */
    Class<S> setupType();

    /** Returns the class of the result. */
    Class<R> resultType();

    /**
     * Plays one game. It is called from many threads at once, so it must change no shared state. A seed replays exactly as
     * long as every random draw comes from {@code chance}.
     */
    R play(S setup, Chance chance);
}
