package dev.houserules.chance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Empties a circle that is left too seldom for sweeping, by finding how often each of its positions is visited. This is sparse
 * Gaussian elimination in the form of Grassmann, Taksar and Heyman, which never subtracts and so keeps its precision.
 *
 * <p>Positions are taken out one at a time. A step into one that is already out is replaced by where that one leads.
 */
final class Elimination {
    private static final int MOST_ENTRIES = 4_000_000;
    private static final long MOST_MOVES = 1_000_000_000;

    /** Chances by a position's index in the circle. */
    private static final class Row {
        final int[] indices;
        final double[] chances;

        Row(List<Integer> used, double[] all) {
            indices = used.stream().mapToInt(index -> index).toArray();
            chances = Arrays.stream(indices).mapToDouble(index -> all[index]).toArray();
        }
    }

    private final Vertex[] circle;
    private final Components components;
    private final Budget budget;

    // For each position: its steps to those taken out before it, and to those after it; its chance of leaving the
    // circle; and
    // its chance of moving at all, which is what the other two are shares of.
    private final Row[] earlier;
    private final Row[] later;
    private final double[] leaves;
    private final double[] moves;

    // The row that is being worked on.
    private final double[] row;
    private final PriorityQueue<Integer> pending = new PriorityQueue<>();
    private final List<Integer> ahead = new ArrayList<>();

    private long entries;
    private long spent;

    Elimination(Vertex[] circle, Components components, Budget budget) {
        this.circle = circle.clone();
        this.components = components;
        this.budget = budget;
        // The farthest from the start go first, which keeps the rows short for tracks, grids and returns to the start.
        Arrays.sort(this.circle, Comparator.comparingInt(vertex -> -vertex.number));
        earlier = new Row[circle.length];
        later = new Row[circle.length];
        leaves = new double[circle.length];
        moves = new double[circle.length];
        row = new double[circle.length];
    }

    /** Leaves the circle as it is if the rows grow too long. */
    void tryToEmpty() {
        for (int i = 0; i < circle.length; i++) {
            circle[i].slot = i;
        }
        int done = 0;
        while (done < circle.length && entries < MOST_ENTRIES && spent < MOST_MOVES) {
            takeOut(done++);
        }
        for (Vertex vertex : circle) {
            vertex.slot = -1;
        }
        budget.spendMoves(spent);
        if (done == circle.length) {
            passOn(visits());
        }
    }

    private void takeOut(int index) {
        Vertex vertex = circle[index];
        for (int i = 0; i < vertex.next.length; i++) {
            if (components.stays(vertex, vertex.next[i])) {
                add(index, vertex.next[i].slot, vertex.chances[i]);
            } else {
                leaves[index] += vertex.chances[i];
            }
        }
        List<Integer> behind = new ArrayList<>();
        while (!pending.isEmpty()) {
            int out = pending.remove();
            behind.add(out);
            Row onward = later[out];
            double share = row[out] / moves[out];
            for (int i = 0; i < onward.indices.length; i++) {
                add(index, onward.indices[i], share * onward.chances[i]);
            }
            leaves[index] += share * leaves[out];
            spent += onward.indices.length + 16;
        }
        earlier[index] = new Row(behind, row);
        later[index] = new Row(ahead, row);
        moves[index] = leaves[index] + Arrays.stream(later[index].chances).sum();
        entries += behind.size() + ahead.size();
        behind.forEach(used -> row[used] = 0);
        ahead.forEach(used -> row[used] = 0);
        ahead.clear();
    }

    private void add(int from, int to, double chance) {
        if (to != from && chance > 0) {
            if (row[to] == 0) {
                (to < from ? pending : ahead).add(to);
            }
            row[to] += chance;
        }
    }

    private double[] visits() {
        double[] visits =
                Arrays.stream(circle).mapToDouble(vertex -> vertex.mass).toArray();
        for (int i = 0; i < circle.length; i++) {
            addScaled(visits, later[i], visits[i] / moves[i]);
        }
        for (int i = circle.length - 1; i >= 0; i--) {
            visits[i] /= moves[i];
            addScaled(visits, earlier[i], visits[i]);
        }
        return visits;
    }

    private static void addScaled(double[] into, Row row, double scale) {
        for (int i = 0; i < row.indices.length; i++) {
            into[row.indices[i]] += scale * row.chances[i];
        }
    }

    private void passOn(double[] visits) {
        if (!Arrays.stream(visits).allMatch(Double::isFinite)) {
            throw UnsolvableException.pastBudget("moves: it goes round a circle too long to count");
        }
        for (int i = 0; i < circle.length; i++) {
            circle[i].spread(visits[i]);
        }
        for (Vertex vertex : circle) {
            vertex.take();
        }
    }
}
