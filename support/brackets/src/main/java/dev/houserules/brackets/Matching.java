package dev.houserules.brackets;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;

/** Whether everyone can be given a partner, by Edmonds' blossom algorithm, in cubic time. */
final class Matching {
    private static final int NONE = -1;

    private final boolean[][] canMeet;
    private final int[] partner;

    // The search tree: where each vertex was reached from, the base of the odd cycle that it has been shrunk into, and
    // whether
    // the search goes on from it.
    private final int[] parent;
    private final int[] base;
    private final BitSet isOuter = new BitSet();
    private final Deque<Integer> open = new ArrayDeque<>();

    Matching(boolean[][] canMeet) {
        this.canMeet = canMeet;
        this.partner = new int[canMeet.length];
        this.parent = new int[canMeet.length];
        this.base = new int[canMeet.length];
        Arrays.fill(partner, NONE);
    }

    boolean isPerfect() {
        for (int root = 0; root < partner.length; root++) {
            if (partner[root] == NONE && !findsPartner(root)) {
                return false;
            }
        }
        return true;
    }

    /** Looks for a path from the root to another who is alone, along which everyone can change partners. */
    private boolean findsPartner(int root) {
        Arrays.fill(parent, NONE);
        Arrays.setAll(base, vertex -> vertex);
        isOuter.clear();
        open.clear();
        reach(root);
        while (!open.isEmpty()) {
            int from = open.remove();
            for (int to = 0; to < partner.length; to++) {
                if (!canMeet[from][to] || base[from] == base[to] || partner[from] == to) {
                    continue;
                }
                if (to == root || (partner[to] != NONE && parent[partner[to]] != NONE)) {
                    shrink(from, to);
                } else if (parent[to] == NONE) {
                    parent[to] = from;
                    if (partner[to] == NONE) {
                        changePartners(to);
                        return true;
                    }
                    reach(partner[to]);
                }
            }
        }
        return false;
    }

    private void reach(int vertex) {
        if (!isOuter.get(vertex)) {
            isOuter.set(vertex);
            open.add(vertex);
        }
    }

    private void changePartners(int end) {
        for (int at = end; at != NONE; ) {
            int next = partner[parent[at]];
            partner[at] = parent[at];
            partner[parent[at]] = at;
            at = next;
        }
    }

    /** An edge between two outer vertices closes an odd cycle, which can be left at any of its vertices. */
    private void shrink(int one, int other) {
        int stem = commonBase(one, other);
        BitSet cycle = new BitSet();
        markPath(one, other, stem, cycle);
        markPath(other, one, stem, cycle);
        for (int vertex = 0; vertex < base.length; vertex++) {
            if (cycle.get(base[vertex])) {
                base[vertex] = stem;
                reach(vertex);
            }
        }
    }

    private int commonBase(int one, int other) {
        BitSet above = new BitSet();
        for (int at = base[one]; at != NONE; at = towardsRoot(at)) {
            above.set(at);
        }
        int at = base[other];
        while (!above.get(at)) {
            at = towardsRoot(at);
        }
        return at;
    }

    private int towardsRoot(int vertex) {
        return partner[vertex] == NONE ? NONE : base[parent[partner[vertex]]];
    }

    private void markPath(int from, int across, int stem, BitSet cycle) {
        for (int at = from, child = across; base[at] != stem; at = parent[child]) {
            cycle.set(base[at]);
            cycle.set(base[partner[at]]);
            parent[at] = child;
            child = partner[at];
        }
    }
}
