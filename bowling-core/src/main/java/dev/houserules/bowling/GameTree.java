package dev.houserules.bowling;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Every way that a game can go on from one state. The score is left out of a state and put on the ball that earns it, which keeps
 * a game of ten-pin to a few hundred states.
 */
final class GameTree {
    /** A chance is raised to this, so that the product of many small ones never rounds to 0. */
    private static final double LEAST_CHANCE = 1e-250;

    private static final class Node {
        final GameState state;

        /** For each legal count from the lowest, what it adds to the score and where it leads. Both are empty at the end. */
        int[] gains = {};

        Node[] next = {};
        int index;

        Node(GameState state) {
            this.state = state;
        }
    }

    /** Each comes before all that it leads to. */
    private final List<Node> nodes = new ArrayList<>();

    GameTree(GameState start) {
        NavigableMap<Long, Node> waiting = new TreeMap<>(Map.of(start.position(), new Node(start)));
        while (!waiting.isEmpty()) {
            Node node = waiting.pollFirstEntry().getValue();
            node.index = nodes.size();
            nodes.add(node);
            int[] counts = IntStream.rangeClosed(0, node.state.standing)
                    .filter(node.state::allows)
                    .toArray();
            node.gains = new int[counts.length];
            node.next = new Node[counts.length];
            for (int i = 0; i < counts.length; i++) {
                GameState after = node.state.copy();
                after.bowl(after.counted(counts[i]));
                while (after.isAtFreeStrike()) {
                    after.bowl(after.standing);
                }
                node.gains[i] = after.score - node.state.score;
                node.next[i] = waiting.computeIfAbsent(after.position(), position -> new Node(after));
            }
        }
    }

    /** @param chances for a ball with so many legal counts, the chance of each */
    double meanGain(double[][] chances) {
        double[] means = new double[nodes.size()];
        for (int at = nodes.size() - 1; at >= 0; at--) {
            Node node = nodes.get(at);
            for (int i = 0; i < node.next.length; i++) {
                means[at] += chances[node.next.length][i] * (node.gains[i] + means[node.next[i].index]);
            }
        }
        return means[0];
    }

    /** The chance of adding each number of pins, from 0. */
    double[] gainChances(double[][] chances) {
        double[][] gains = new double[nodes.size()][];
        for (int at = nodes.size() - 1; at >= 0; at--) {
            Node node = nodes.get(at);
            int length = 1;
            for (int i = 0; i < node.next.length; i++) {
                length = Math.max(length, node.gains[i] + gains[node.next[i].index].length);
            }
            double[] here = new double[length];
            here[0] = node.next.length == 0 ? 1 : 0;
            for (int i = 0; i < node.next.length; i++) {
                add(here, node.gains[i], chances[node.next.length][i], gains[node.next[i].index]);
            }
            for (int gain = 0; gain < length; gain++) {
                if (here[gain] < LEAST_CHANCE && here[gain] > 0) {
                    here[gain] = LEAST_CHANCE;
                }
            }
            gains[at] = here;
        }
        return gains[0];
    }

    private static void add(double[] to, int shift, double chance, double[] later) {
        for (int gain = 0; gain < later.length; gain++) {
            to[shift + gain] += chance * later[gain];
        }
    }
}
