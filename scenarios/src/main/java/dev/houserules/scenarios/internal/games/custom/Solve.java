package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Odds;
import dev.houserules.chance.Solver;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** One solve of a custom game, on one thread. A large one may take most of the memory, so it waits for its turn, until closed. */
final class Solve<P> implements AutoCloseable {
    /** What is done with a result and its chance. It throws whatever the game's own accessors do. */
    interface ResultVisitor {
        void visit(Object result, double chance) throws Throwable;
    }

    /** Each step finds at most one position, so a solve holds about 2 MiB at most until then. */
    private static final int STEPS_OF_A_SMALL_SOLVE = 10_000;

    /** One for the whole process, as the memory is. */
    private static final Lock TURN = new ReentrantLock();

    private final Steps<P> game;
    private long steps;
    private P position;
    private Map<P, Double> ends = Map.of();

    Solve(Steps<P> game) {
        this.game = game;
        this.position = game.start();
    }

    /** Finds the ends, and returns whether they are all that there are. It throws as {@link Solver#solve} does. */
    PartTally.Basis findEnds() {
        Odds<P> odds = Solver.of(game.start(), this::isOver, this::step).solve();
        ends = odds.chances();
        return odds.isComplete() ? PartTally.Basis.EVERY_END : PartTally.Basis.LIKELY_ENDS;
    }

    int endCount() {
        return ends.size();
    }

    void forEachResult(ResultVisitor visitor) throws Throwable {
        for (Map.Entry<P, Double> end : ends.entrySet()) {
            position = end.getKey();
            visitor.visit(BadResultException.requireResult(game.result().apply(position)), end.getValue());
        }
    }

    /** The last that the game's code was given, which is where it threw if it did. */
    Optional<P> position() {
        return Optional.ofNullable(position);
    }

    private boolean isOver(P at) {
        position = at;
        return game.isOver().test(at);
    }

    @SuppressWarnings("LockNotBeforeTry") // Released by close().
    private P step(P from, Chance chance) {
        if (++steps == STEPS_OF_A_SMALL_SOLVE) {
            TURN.lock();
        }
        position = from;
        return game.step().apply(from, chance);
    }

    @Override
    public void close() {
        ends = Map.of();
        if (steps >= STEPS_OF_A_SMALL_SOLVE) {
            TURN.unlock();
        }
    }
}
