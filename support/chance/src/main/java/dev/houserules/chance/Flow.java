package dev.houserules.chance;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Passes chance along a graph's steps until all of it is where no step has been followed, or where a round begins. Chances are
 * only added, multiplied and divided, and never rounded to 0, so a position that gets none is out of reach.
 */
final class Flow {
    /** A circle is empty once this share of what entered it is left. */
    private static final double NEGLIGIBLE = 1e-18;

    /** Most circles empty in fewer sweeps than this. One that does not is solved as equations, if that is affordable. */
    private static final int SWEEPS_BEFORE_ELIMINATION = 100;

    private final Components components;
    private final Budget budget;

    /** The components that pass chance on, as their first and one past their last index, negated for a circle. */
    private final int[] spans;

    Flow(Components components, boolean withinARound, Budget budget) {
        this.components = components;
        this.budget = budget;
        IntStream.Builder found = IntStream.builder();
        for (int start = 0, end; start < components.order.length; start = end) {
            end = components.end(start);
            Vertex first = components.order[start];
            if (first.next.length > 0 && !(withinARound && first.beginsRound)) {
                found.add(start).add(components.isInCircle(first) ? -end : end);
            }
        }
        this.spans = found.build().toArray();
    }

    void run() {
        long moves = spans.length;
        for (int i = 0; i < spans.length; i += 2) {
            Vertex first = components.order[spans[i]];
            if (spans[i + 1] < 0) {
                empty(Arrays.copyOfRange(components.order, spans[i], -spans[i + 1]));
            } else if (first.mass > 0) {
                moves += first.spread(Math.max(Sum.FLOOR, first.take()));
            }
        }
        budget.spendMoves(moves);
    }

    private void empty(Vertex[] circle) {
        double entered = massIn(circle);
        if (entered == 0) {
            return;
        }
        // Every position of a circle is within reach, however soon the sweeps stop.
        for (Vertex vertex : circle) {
            vertex.mass = Math.max(Sum.FLOOR, vertex.mass);
        }
        int sweeps = 0;
        do {
            long moves = circle.length;
            for (Vertex vertex : circle) {
                moves += vertex.spread(vertex.take());
            }
            budget.spendMoves(moves);
            if (++sweeps == SWEEPS_BEFORE_ELIMINATION) {
                new Elimination(circle, components, budget).tryToEmpty();
            }
        } while (massIn(circle) > Math.max(entered * NEGLIGIBLE, Sum.FLOOR));
        for (Vertex vertex : circle) {
            vertex.take();
        }
    }

    private static double massIn(Vertex[] circle) {
        double mass = 0;
        for (Vertex vertex : circle) {
            mass += vertex.mass;
        }
        return mass;
    }
}
