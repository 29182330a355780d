package dev.houserules.chance;

/** A position's place in the graph of a game, and the solver's working values for it. */
final class Vertex {
    private static final Vertex[] NOWHERE = {};
    private static final double[] NO_CHANCES = {};

    /** From 0, in the order of discovery. */
    final int number;

    final boolean isOver;
    final boolean beginsRound;

    /** Where its step leads, and with what chance. Both are empty until the step has been followed. */
    Vertex[] next;

    double[] chances;

    /** The chance that is here, and has yet to be passed on. */
    double mass;

    /** Its strongly connected component. */
    int component;

    /** An index into the arrays of whichever stage is at work. */
    int slot = -1;

    Vertex(int number, boolean isOver, boolean beginsRound) {
        this.number = number;
        this.isOver = isOver;
        this.beginsRound = beginsRound;
        this.next = NOWHERE;
        this.chances = NO_CHANCES;
    }

    /** Passes a chance on through its step, and returns how many moves that took. */
    int spread(double chance) {
        for (int i = 0; i < next.length; i++) {
            next[i].mass += chance * chances[i];
        }
        return next.length;
    }

    /** Takes the chance that is here. */
    double take() {
        double taken = mass;
        mass = 0;
        return taken;
    }
}
