package dev.houserules.scenarios;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Solver;

/**
 * A {@link CustomGame} that is played in steps, and so has exact odds: the runner follows each step through every way that its
 * draws can fall.
 *
 * <pre>{@code
 * public class Gamble implements SteppedGame<Gamble.Purse, Integer, Gamble.Ending> {
 *     public record Purse(int coins, int goal) {}
 *     public record Ending(boolean won) {}
 *
 *     public String name() { return "gamble"; }
 *     public Class<Purse> setupType() { return Purse.class; }
 *     public Class<Ending> resultType() { return Ending.class; }
 *
 *     public Integer start(Purse purse) { return purse.coins(); }
 *     public boolean isOver(Purse purse, Integer coins) { return coins <= 0 || coins >= purse.goal(); }
 *     public Integer step(Purse purse, Integer coins, Chance chance) { return coins + (chance.happens(0.5) ? 1 : -1); }
 *     public Ending result(Purse purse, Integer coins) { return new Ending(coins > 0); }
 * }
 * }</pre>
 *
 * <p>Positions must be immutable, with {@code equals} and {@code hashCode}, as a record of such values is. A step must depend on
 * nothing but the setup, the position and its draws. Positions may repeat. A game with too many of them for the {@link Solver} is
 * sampled.
 *
 * @param <S> the setup, whose components are the scenario's keys
 * @param <P> a position: all that the rest of the game depends on
 * @param <R> the result, whose components are the facts
 * @see Solver
 * @see Scenario
 */
public interface SteppedGame<S extends Record, P, R extends Record> extends CustomGame<S, R> {
    /** Returns the position before the first step. */
    P start(S setup);

    /** Returns whether the game has ended at a position. */
    boolean isOver(S setup, P position);

    /** Returns the position after one step, from one that is not over. A step should make few draws, such as one throw's. */
    P step(S setup, P position, Chance chance);

    /** Returns the result at a position that is over. */
    R result(S setup, P position);

    /** Takes steps from the start until the game is over, as {@link Solver#play} does. */
    @Override
    default R play(S setup, Chance chance) {
        Solver<P> game = Solver.of(
                start(setup), position -> isOver(setup, position), (position, draws) -> step(setup, position, draws));
        return result(setup, game.play(chance));
    }
}
