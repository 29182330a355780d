package dev.houserules.chance;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One solve: it finds the graph of a game, and passes the whole chance from its start to its ends. */
final class Solving<P> {
    /** A game with endlessly many positions may be done this early, before its positions grow large. */
    private static final int FIRST_POSITIONS = 4096;

    /** Stopping early loses the proofs of 0 and 1, so it takes a far smaller remainder than giving up does. */
    private static final double LEFT_TO_STOP_EARLY = 1e-60;

    private static final double LEFT_AT_THE_BUDGET = 1e-15;
    private static final double LEFT_AFTER_A_ROUND = 1e-18;
    private static final int MOST_ROUNDS = 1_000_000;

    /** Where some ends are missing anyway, those this unlikely are left out too. */
    private static final double NOT_LISTED = 1e-30;

    private final Solver<P> game;
    private final Budget budget;
    private final Graph<P> graph;

    /** By vertex. */
    private double[] ended = {};

    private final Map<Integer, Double> endedByRound = new HashMap<>();
    private int unlistedRoundsFrom = Solver.NO_LIMIT;

    /** The chance that went where no step was followed. */
    private double unknown;

    Solving(Solver<P> game) {
        this.game = game;
        this.budget = new Budget(game.budgetShare);
        this.graph = new Graph<>(game, budget);
    }

    Odds<P> odds() {
        UnsolvableException pastBudget = null;
        try {
            if (!graph.follow(FIRST_POSITIONS) && !canStopEarly()) {
                graph.follow(Integer.MAX_VALUE);
            }
        } catch (UnsolvableException e) {
            if (e.reason() != UnsolvableException.Reason.PAST_BUDGET) {
                throw e;
            }
            pastBudget = e;
        }
        try {
            flow(game.beginsRound != null, LEFT_AT_THE_BUDGET);
        } catch (UnsolvableException e) {
            throw pastBudget != null && e.reason() == UnsolvableException.Reason.PAST_BUDGET ? pastBudget : e;
        }
        if (unknown > LEFT_AT_THE_BUDGET) {
            throw pastBudget != null
                    ? pastBudget
                    : UnsolvableException.pastBudget("draws in one step, which may never end");
        }
        return result();
    }

    private boolean canStopEarly() {
        if (game.roundLimit != Solver.NO_LIMIT) {
            return false;
        }
        flow(false, LEFT_TO_STOP_EARLY);
        return unknown <= LEFT_TO_STOP_EARLY;
    }

    /** Stops as soon as more than is allowed has gone into the unknown. */
    private void flow(boolean byRounds, double allowed) {
        Components whole = new Components(graph.vertices, false);
        boolean hasCircle = byRounds && whole.hasCircle();
        if (game.roundLimit == Solver.NO_LIMIT) {
            refuseTrap(whole);
        }
        Components components = byRounds ? new Components(graph.vertices, true) : whole;
        if (byRounds) {
            refuseTrap(components);
        }
        Flow flow = new Flow(components, byRounds, budget);
        Vertex[] stops = graph.vertices.stream()
                .filter(vertex -> vertex.next.length == 0)
                .toArray(Vertex[]::new);
        Vertex[] starts = graph.vertices.stream()
                .filter(vertex -> byRounds && vertex.beginsRound && vertex.next.length > 0)
                .toArray(Vertex[]::new);
        ended = new double[graph.vertices.size()];
        endedByRound.clear();
        unknown = 0;
        graph.vertices.get(0).mass = 1;
        for (int round = 0; ; round++) {
            flow.run();
            collect(stops, round);
            if (round == game.roundLimit) {
                collect(starts, round);
            }
            double[] waiting = Arrays.stream(starts).mapToDouble(Vertex::take).toArray();
            double left = Arrays.stream(waiting).sum();
            if (left == 0 || unknown > allowed) {
                return;
            }
            // Without a circle the rounds run out of their own accord, which proves more.
            if (left < LEFT_AFTER_A_ROUND && hasCircle) {
                keepPossible(IntStream.range(0, starts.length)
                        .filter(i -> waiting[i] > 0)
                        .mapToObj(i -> starts[i])
                        .collect(Collectors.toList()));
                unlistedRoundsFrom = round + 1;
                return;
            }
            if (round == MOST_ROUNDS) {
                throw UnsolvableException.pastBudget("1,000,000 rounds");
            }
            long moves = 4L * (starts.length + stops.length);
            for (int i = 0; i < starts.length; i++) {
                moves += waiting[i] > 0 ? starts[i].spread(Math.max(Sum.FLOOR, waiting[i])) : 0;
            }
            budget.spendMoves(moves);
        }
    }

    private void refuseTrap(Components components) {
        components.trap().ifPresent(trap -> {
            throw graph.neverEnds(trap);
        });
    }

    private void collect(Vertex[] stops, int round) {
        Sum inRound = new Sum();
        unknown += graph.unknown.take();
        for (Vertex stop : stops) {
            double chance = stop.take();
            if (stop.isOver || (stop.beginsRound && round == game.roundLimit)) {
                ended[stop.number] += chance;
                inRound.add(chance);
            } else {
                unknown += chance;
            }
        }
        endedByRound.merge(round, inRound.value(), Double::sum);
    }

    /** The rounds that are not followed are negligible, but whatever they can reach is not impossible. */
    private void keepPossible(List<Vertex> waiting) {
        BitSet seen = new BitSet();
        Deque<Vertex> open = new ArrayDeque<>(waiting);
        while (!open.isEmpty()) {
            for (Vertex to : open.remove().next) {
                if (to.number >= 0 && (to.isOver || (to.beginsRound && game.roundLimit != Solver.NO_LIMIT))) {
                    ended[to.number] += Sum.FLOOR;
                } else if (to.next.length == 0) {
                    unknown += Sum.FLOOR;
                }
                if (to.next.length > 0 && !seen.get(to.number)) {
                    seen.set(to.number);
                    open.add(to);
                }
            }
        }
    }

    private Odds<P> result() {
        boolean isComplete = unknown == 0;
        Map<P, Double> ends = new LinkedHashMap<>();
        for (Vertex vertex : graph.vertices) {
            if (ended[vertex.number] > (isComplete ? 0 : NOT_LISTED)) {
                ends.put(graph.position(vertex), ended[vertex.number]);
            }
        }
        if (game.beginsRound == null) {
            return new Odds<>(ends, isComplete, null);
        }
        long most = game.roundLimit == Solver.NO_LIMIT ? Long.MAX_VALUE : game.roundLimit;
        NumberOdds rounds = isComplete && unlistedRoundsFrom == Solver.NO_LIMIT
                ? NumberOdds.of(endedByRound)
                : new NumberOdds(endedByRound, isComplete ? unlistedRoundsFrom : 0, most);
        return new Odds<>(ends, isComplete, rounds);
    }
}
