package dev.houserules.chance;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A graph's strongly connected components, by Tarjan's algorithm: the sets of positions that can all lead to each other. They are
 * in an order in which no step leads back to an earlier one.
 */
final class Components {
    /** Every vertex, component after component. */
    final Vertex[] order;

    private final boolean withinARound;

    /** With {@code withinARound}, steps into a position that begins a round are not counted. */
    Components(List<Vertex> vertices, boolean withinARound) {
        this.withinARound = withinARound;
        int size = vertices.size();
        order = new Vertex[size];
        int[] found = new int[size];
        int[] lowest = new int[size];
        int[] edge = new int[size];
        int[] path = new int[size];
        int[] open = new int[size];
        int count = 0;
        int opened = 0;
        int placed = size;
        for (Vertex root : vertices) {
            int depth = 0;
            if (found[root.number] == 0) {
                path[depth++] = root.number;
            }
            while (depth > 0) {
                int here = path[depth - 1];
                if (found[here] == 0) {
                    found[here] = ++count;
                    lowest[here] = count;
                    open[opened++] = here;
                }
                Vertex[] next = vertices.get(here).next;
                while (edge[here] < next.length && (!counts(next[edge[here]]) || found[next[edge[here]].number] != 0)) {
                    Vertex to = next[edge[here]++];
                    lowest[here] = counts(to) ? Math.min(lowest[here], lowest[to.number]) : lowest[here];
                }
                if (edge[here] < next.length) {
                    path[depth++] = next[edge[here]].number;
                    continue;
                }
                depth--;
                if (lowest[here] == found[here]) {
                    int member;
                    do {
                        member = open[--opened];
                        lowest[member] = Integer.MAX_VALUE;
                        order[--placed] = vertices.get(member);
                        order[placed].component = here;
                    } while (member != here);
                }
            }
        }
    }

    private boolean counts(Vertex to) {
        return to.number >= 0 && !(withinARound && to.beginsRound);
    }

    /** One past the last vertex of the component that starts at an index of {@link #order}. */
    int end(int start) {
        int end = start + 1;
        while (end < order.length && order[end].component == order[start].component) {
            end++;
        }
        return end;
    }

    /** Whether a step stays in its component. */
    boolean stays(Vertex from, Vertex to) {
        return counts(to) && to.component == from.component;
    }

    /** Whether any position can come round again. */
    boolean hasCircle() {
        return Arrays.stream(order).anyMatch(this::isInCircle);
    }

    boolean isInCircle(Vertex vertex) {
        for (Vertex to : vertex.next) {
            if (stays(vertex, to)) {
                return true;
            }
        }
        return false;
    }

    /** The first position of a component that no step leaves. */
    Optional<Vertex> trap() {
        for (int start = 0, end; start < order.length; start = end) {
            end = end(start);
            if (order[start].next.length > 0 && !hasExit(start, end)) {
                return Optional.of(order[start]);
            }
        }
        return Optional.empty();
    }

    private boolean hasExit(int start, int end) {
        for (int i = start; i < end; i++) {
            for (Vertex to : order[i].next) {
                if (!stays(order[i], to)) {
                    return true;
                }
            }
        }
        return false;
    }
}
