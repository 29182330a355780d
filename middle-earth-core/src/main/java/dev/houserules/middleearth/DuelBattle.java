package dev.houserules.middleearth;

import com.google.common.base.Suppliers;
import dev.houserules.chance.NumberOdds;
import dev.houserules.chance.Odds;
import dev.houserules.chance.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** A duel that is not plain, as the battle of one against one that it is. */
record DuelBattle(Fighter first, Fighter second, DuelRules rules) {
    /** The blows of a duel that is all but sure to be decided are followed this far. */
    private static final int MOST_BLOWS = 1_000_000;

    private boolean hasEffects() {
        return first.traits.hasEffects() || second.traits.hasEffects();
    }

    /** With effects there is no telling whether anyone can be hurt for good, so the rounds are limited instead. */
    int mostRounds() {
        return hasEffects() ? Battle.USUAL_ROUNDS : Integer.MAX_VALUE;
    }

    boolean isStalemate() {
        return !hasEffects() && !canHurt(first, second) && !canHurt(second, first);
    }

    private boolean canHurt(Fighter striker, Fighter target) {
        return Stream.of(striker.stance().against(target.stance(), rules).attacks)
                .anyMatch(Attack::canHurt);
    }

    Muster muster(boolean coinBreaksTies) {
        return new Muster(
                List.of(List.of(first), List.of(second)),
                Battle.Order.TURNS,
                Battle.Target.LISTED,
                rules,
                coinBreaksTies);
    }

    Optional<DuelOdds> odds(boolean coinBreaksTies) {
        if (isStalemate()) {
            return Optional.of(DuelOdds.ofStalemate());
        }
        Solver<Position> game = Position.game(muster(coinBreaksTies));
        return Position.solve(hasEffects() ? game.withRounds(Position::beginsRound, mostRounds()) : game)
                .map(ends -> {
                    double stalemate = ends.chance(end -> end.get(Muster.SIDES_ALIVE) != 1);
                    OptionalDouble firstHealth = healthLeft(ends, 0);
                    OptionalDouble secondHealth = healthLeft(ends, 1);
                    return new DuelOdds(
                            ends.chance(end -> wins(end, 0)),
                            ends.chance(end -> wins(end, 1)),
                            stalemate,
                            Suppliers.memoize(() -> new DuelOdds.Course(
                                    stalemate < 1e-12 ? length(game) : Optional.empty(), firstHealth, secondHealth)));
                });
    }

    private static boolean wins(Position end, int who) {
        return end.get(Muster.SIDES_ALIVE) == 1 && end.get(Muster.HEALTH + who) > 0;
    }

    private static OptionalDouble healthLeft(Odds<Position> ends, int who) {
        NumberOdds health = ends.number(end -> wins(end, who) ? end.get(Muster.HEALTH + who) : 0);
        return health.mean() == 0 ? OptionalDouble.empty() : OptionalDouble.of(health.mean() / health.atLeast(1));
    }

    /** The solver counts whichever steps are marked, so here each blow stands for a round. */
    private static Optional<DuelLength> length(Solver<Position> game) {
        return Position.solve(game.withRounds(Position::isBeforeBlow, MOST_BLOWS))
                .map(Odds::rounds)
                .map(blows -> {
                    double[] weights = new double[(int) blows.percentile(100) + 1];
                    Arrays.stream(blows.values()).forEach(count -> weights[(int) count] = blows.exactly(count));
                    return new DuelLength(weights, blows.atLeast(weights.length) > 0);
                });
    }
}
