package dev.houserules.brackets;

import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The matches that can be played, kept up to date game by game. They are the leaves of an immutable tree over the
 * fixtures, so a snapshot costs nothing and a game replaces only a few paths.
 */
final class ReadyMatches<E> {
    private final int fixtures;
    private final IntFunction<@Nullable Match<E>> matchAt;

    private final Routes routes;
    private final Node<E> empty = new Node<>(null, null, null, 0);
    private Node<E> root;

    ReadyMatches(Bracket bracket, IntFunction<@Nullable Match<E>> matchAt) {
        this.fixtures = bracket.fixtures().size();
        this.matchAt = matchAt;
        this.routes = bracket.routes();
        this.root = build(0, fixtures);
    }

    /** Returns the matches in order of play. Later games do not change the list. */
    List<Match<E>> snapshot() {
        return root;
    }

    /** Looks again at a fixture that has had a game, and at those that it feeds. */
    void refresh(int fixture) {
        for (int changed : new int[] {fixture, routes.winnerTo(fixture), routes.loserTo(fixture)}) {
            if (changed != Routes.NONE) {
                root = rebuild(root, 0, fixtures, changed);
            }
        }
    }

    private Node<E> build(int from, int to) {
        int middle = (from + to) / 2;
        return to - from == 1 ? leaf(from) : join(build(from, middle), build(middle, to));
    }

    private Node<E> rebuild(Node<E> node, int from, int to, int fixture) {
        if (to - from == 1) {
            return leaf(fixture);
        }
        int middle = (from + to) / 2;
        Node<E> left = node.left == null ? empty : node.left;
        Node<E> right = node.right == null ? empty : node.right;
        return fixture < middle
                ? join(rebuild(left, from, middle, fixture), right)
                : join(left, rebuild(right, middle, to, fixture));
    }

    private Node<E> leaf(int fixture) {
        Match<E> match = matchAt.apply(fixture);
        return match == null || match.isComplete() ? empty : new Node<>(match, null, null, 1);
    }

    private Node<E> join(Node<E> left, Node<E> right) {
        int size = left.size + right.size;
        return size == 0 ? empty : new Node<>(null, left, right, size);
    }

    /** No match, one match, or two halves. */
    private static final class Node<E> extends AbstractList<Match<E>> {
        private final @Nullable Match<E> match;
        private final @Nullable Node<E> left;
        private final @Nullable Node<E> right;
        private final int size;

        Node(@Nullable Match<E> match, @Nullable Node<E> left, @Nullable Node<E> right, int size) {
            this.match = match;
            this.left = left;
            this.right = right;
            this.size = size;
        }

        @Override
        public Match<E> get(int index) {
            checkIndex(index, size);
            if (left == null || right == null) {
                return requireNonNull(match);
            }
            return index < left.size ? left.get(index) : right.get(index - left.size);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
