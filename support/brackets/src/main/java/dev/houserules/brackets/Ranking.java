package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Turns complete matches into places. */
final class Ranking {
    private Ranking() {}

    static <E> List<Standing<E>> of(TournamentFormat format, List<E> entrants, List<Match<E>> matches) {
        int size = entrants.size();
        int[] wins = new int[size];
        int[] draws = new int[size];
        int[] losses = new int[size];
        for (Match<E> match : matches) {
            if (match.isLevel()) {
                draws[match.firstIndex()]++;
                draws[match.secondIndex()]++;
            } else {
                wins[match.winnerIndex()]++;
                losses[match.loserIndex()]++;
            }
        }
        long[] merit = format.kind() == TournamentFormat.Kind.ROUND_ROBIN
                ? byPoints(wins, draws, matches)
                : byLastRound(size, matches);
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingLong(entrant -> -merit[entrant]))
                .mapToInt(Integer::intValue)
                .toArray();
        List<Standing<E>> standings = new ArrayList<>();
        int place = 1;
        for (int i = 0; i < size; i++) {
            int entrant = order[i];
            if (merit[entrant] != merit[order[place - 1]]) {
                place = i + 1;
            }
            standings.add(new Standing<>(entrants.get(entrant), place, wins[entrant], draws[entrant], losses[entrant]));
        }
        return List.copyOf(standings);
    }

    /** A sort key for each entrant: points in the high 32 bits, and points against those tied with them in the low 32. */
    private static <E> long[] byPoints(int[] wins, int[] draws, List<Match<E>> matches) {
        long[] points = new long[wins.length];
        Arrays.setAll(points, entrant -> (2L * wins[entrant] + draws[entrant]) << 32);
        long[] merit = points.clone();
        for (Match<E> match : matches) {
            if (points[match.firstIndex()] != points[match.secondIndex()]) {
                continue;
            }
            if (match.isLevel()) {
                merit[match.firstIndex()]++;
                merit[match.secondIndex()]++;
            } else {
                merit[match.winnerIndex()] += 2;
            }
        }
        return merit;
    }

    /** Ranks entrants by their last match. A later round ranks higher, the final ranks above the third-place match, and a winner ranks above the loser. */
    private static <E> long[] byLastRound(int size, List<Match<E>> matches) {
        long[] merit = new long[size];
        for (Match<E> match : matches) {
            long reached =
                    4L * match.fixture().round() + (match.fixture().stage() == Fixture.Stage.THIRD_PLACE ? 0 : 2);
            merit[match.loserIndex()] = reached;
            merit[match.winnerIndex()] = reached + 1;
        }
        return merit;
    }
}
