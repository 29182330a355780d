package dev.houserules.chance;

import java.util.Arrays;

/** Collects where the ways through one step lead, with the ways to the same position counted together. */
final class Successors {
    private Vertex[] vertices = new Vertex[16];
    private Sum[] sums = new Sum[0];
    private int size;

    /** Most positions have the same chances as many others. Sharing the arrays cuts a solve's memory to a third. */
    private final double[][] recent = new double[1024][];

    void add(Vertex to, double chance) {
        if (to.slot < 0) {
            if (size == sums.length) {
                Sum[] old = sums;
                sums = new Sum[2 * size + 16];
                Arrays.setAll(sums, i -> i < old.length ? old[i] : new Sum());
                vertices = Arrays.copyOf(vertices, sums.length);
            }
            to.slot = size;
            vertices[size] = to;
            sums[size++].clear();
        }
        sums[to.slot].add(chance);
    }

    /** Gives a vertex its edges, and starts afresh. A step that changes nothing is left out, unless it counts as a round. */
    void moveTo(Vertex from) {
        int skipped = size > 1 && !from.beginsRound ? from.slot : -1;
        Vertex[] next = new Vertex[skipped < 0 ? size : size - 1];
        double[] chances = new double[next.length];
        Sum total = new Sum();
        for (int i = 0, kept = 0; i < size; i++) {
            vertices[i].slot = -1;
            if (i != skipped) {
                next[kept] = vertices[i];
                chances[kept++] = sums[i].value();
                total.add(sums[i].value());
            }
        }
        for (int i = 0; i < chances.length; i++) {
            chances[i] /= total.value();
        }
        size = 0;
        int hash = Arrays.hashCode(chances);
        int at = (hash ^ (hash >>> 16)) & (recent.length - 1);
        if (!Arrays.equals(recent[at], chances)) {
            recent[at] = chances;
        }
        from.next = next;
        from.chances = recent[at];
    }
}
