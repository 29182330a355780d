package dev.houserules.chance;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** The positions of a game and the steps between them, found breadth first. It holds the game to the solver's terms on the way. */
final class Graph<P> {
    // A way is run again to see that it gives the same position. Doing that for all of them would double the time, so
    // the
    // first ways are repeated often, which catches a small game, and after them one in every few is repeated once.
    private static final int FIRST_WAYS = 256;
    private static final int REPEATS_OF_FIRST_WAYS = 16;
    private static final int WAYS_BETWEEN_REPEATS = 31;

    final List<Vertex> vertices = new ArrayList<>();

    /** Where the ways that were dropped lead. */
    final Vertex unknown = new Vertex(-1, false, false);

    private final Solver<P> game;
    private final Budget budget;
    private final Ways ways;
    private final Successors successors = new Successors();
    private final PositionTable<P> positions = new PositionTable<>();

    // Positions are followed round by round, so that none past a limit on rounds is followed at all.
    private final Queue<Vertex> thisRound = new ArrayDeque<>();
    private final Queue<Vertex> nextRound = new ArrayDeque<>();
    private int round;

    Graph(Solver<P> game, Budget budget) {
        this.game = game;
        this.budget = budget;
        this.ways = new Ways(budget);
        vertexOf(game.start);
    }

    P position(Vertex vertex) {
        return positions.position(vertex);
    }

    /** Follows the steps of up to so many more positions, and returns whether none is left. */
    boolean follow(int most) {
        for (int followed = 0; ; followed++) {
            if (thisRound.isEmpty() && round < game.roundLimit) {
                round++;
                thisRound.addAll(nextRound);
                nextRound.clear();
            }
            if (thisRound.isEmpty() || followed == most) {
                return thisRound.isEmpty();
            }
            follow(thisRound.remove());
        }
    }

    private void follow(Vertex vertex) {
        P from = position(vertex);
        int hash = from.hashCode();
        P last = null;
        Vertex lastVertex = unknown;
        ways.first(from);
        do {
            P to = ways.follow(game, from);
            budget.spendWay(ways.draws());
            if (to != null) {
                checkRepeatable(from, to);
                // Ways that are next to each other often end alike, and comparing is quicker than looking up.
                if (!to.equals(last)) {
                    last = to;
                    lastVertex = vertexOf(to);
                }
            }
            successors.add(to == null ? unknown : lastVertex, ways.chance());
        } while (ways.next());
        if (from.hashCode() != hash || game.isOver.test(from)) {
            throw changedItsPosition(from);
        }
        successors.moveTo(vertex);
    }

    private Vertex vertexOf(P position) {
        Vertex vertex = positions.find(position);
        if (vertex == null) {
            budget.checkPositions(vertices.size() + 1);
            boolean isOver = game.isOver.test(position);
            vertex = new Vertex(
                    vertices.size(), isOver, !isOver && game.beginsRound != null && game.beginsRound.test(position));
            positions.add(position, vertex);
            vertices.add(vertex);
            if (!isOver) {
                (vertex.beginsRound ? nextRound : thisRound).add(vertex);
            }
        }
        return vertex;
    }

    private void checkRepeatable(P from, P to) {
        int repeats =
                budget.ways() <= FIRST_WAYS ? REPEATS_OF_FIRST_WAYS : budget.ways() % WAYS_BETWEEN_REPEATS == 0 ? 1 : 0;
        for (int i = 0; i < repeats; i++) {
            int draws = ways.draws();
            P again = ways.follow(game, from);
            if (again == null || !to.equals(again) || ways.draws() != draws) {
                throw lacksEquals(to.getClass(), new HashSet<>())
                        ? noEquals(to)
                        : UnsolvableException.at(
                                UnsolvableException.Reason.NOT_REPEATABLE,
                                "it is not repeatable, or part of a position has no equals: given the same draws, a step gave two different positions from",
                                from);
            }
            if (to.hashCode() != again.hashCode()) {
                throw noEquals(to);
            }
        }
    }

    /** The refusal of a position that never ends. One that is changed in place looks like that, but has another cure. */
    UnsolvableException neverEnds(Vertex vertex) {
        P position = position(vertex);
        return lacksEquals(position.getClass(), new HashSet<>())
                ? noEquals(position)
                : UnsolvableException.at(UnsolvableException.Reason.NEVER_ENDS, "it can never end from", position);
    }

    private static UnsolvableException changedItsPosition(Object position) {
        return lacksEquals(position.getClass(), new HashSet<>())
                ? noEquals(position)
                : UnsolvableException.at(
                        UnsolvableException.Reason.NOT_REPEATABLE,
                        "it is not repeatable: a step changed the position that it was given, which is now",
                        position);
    }

    private static UnsolvableException noEquals(Object position) {
        return new UnsolvableException(
                UnsolvableException.Reason.NO_EQUALS,
                "its positions have no equals and hashCode that compare their values; make "
                        + position.getClass().getSimpleName() + " an immutable record, with lists in place of arrays");
    }

    /** Whether a class, or a part of a record, is compared by identity. It only chooses the message for a fault that is found. */
    private static boolean lacksEquals(Class<?> type, Set<Class<?>> seen) {
        if (type.isPrimitive()
                || (Modifier.isAbstract(type.getModifiers()) && !type.isArray())
                || type == Object.class
                || !seen.add(type)) {
            return false;
        }
        try {
            if (type.getMethod("equals", Object.class).getDeclaringClass() == Object.class) {
                return true;
            }
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every class has equals", e);
        }
        // By name, because Android has no java.lang.Record.
        boolean isRecord = type.getSuperclass().getName().equals("java.lang.Record");
        return isRecord
                && Arrays.stream(type.getDeclaredFields())
                        .anyMatch(field ->
                                !Modifier.isStatic(field.getModifiers()) && lacksEquals(field.getType(), seen));
    }
}
