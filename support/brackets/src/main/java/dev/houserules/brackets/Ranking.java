package dev.houserules.brackets;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Turns the complete matches into a table, in time proportional to their number. */
final class Ranking<E> {
    private final Bracket bracket;
    private final MatchPoints worth;
    private final List<Match<E>> matches;
    private final Totals[] tallies;
    private final int[] places;
    private final boolean[] settled;

    /** What one entrant has done. Points are in thousandths. */
    static final class Totals {
        int wins;
        int draws;
        int losses;
        long points;
        long scored;
        long conceded;
    }

    private Ranking(Bracket bracket, List<Match<E>> matches) {
        this.bracket = bracket;
        this.worth = bracket.format().points();
        this.matches = matches;
        this.tallies = new Totals[bracket.size()];
        this.places = new int[bracket.size()];
        this.settled = new boolean[bracket.size()];
        Arrays.setAll(tallies, entrant -> new Totals());
        Arrays.fill(places, 1);
    }

    static <E> List<Standing<E>> of(Bracket bracket, List<E> entrants, List<Match<E>> matches) {
        Ranking<E> ranking = new Ranking<>(bracket, matches);
        matches.forEach(ranking::count);
        if (bracket.format().isRoundRobin()) {
            ranking.placeByPoints();
        } else {
            ranking.placeByExit();
        }
        return IntStream.range(0, entrants.size())
                .mapToObj(
                        i -> new Standing<>(entrants.get(i), ranking.places[i], ranking.settled[i], ranking.tallies[i]))
                .sorted(Comparator.comparingInt(Standing::place))
                .toList();
    }

    private void count(Match<E> match) {
        Totals first = tallies[match.firstIndex()];
        Totals second = tallies[match.secondIndex()];
        if (match.isLevel()) {
            first.draws++;
            second.draws++;
        } else {
            tallies[match.winnerIndex()].wins++;
            tallies[match.loserIndex()].losses++;
        }
        first.points += earned(match, match.firstIndex());
        second.points += earned(match, match.secondIndex());
        for (Outcome game : match.games()) {
            first.scored += game.firstScore();
            first.conceded += game.secondScore();
            second.scored += game.secondScore();
            second.conceded += game.firstScore();
        }
    }

    private long earned(Match<E> match, int entrant) {
        return match.isLevel() ? worth.draw() : match.winnerIndex() == entrant ? worth.win() : worth.loss();
    }

    private void placeByPoints() {
        Arrays.fill(settled, matches.size() == bracket.fixtures().size());
        separate(entrant -> tallies[entrant].points);
        for (Tiebreak tiebreak : bracket.format().tiebreaks()) {
            separate(
                    switch (tiebreak) {
                        case HEAD_TO_HEAD -> headToHeadPoints();
                        case DIFFERENCE -> entrant -> tallies[entrant].scored - tallies[entrant].conceded;
                        case SCORED -> entrant -> tallies[entrant].scored;
                        case WINS -> entrant -> tallies[entrant].wins;
                    });
        }
    }

    private IntToLongFunction headToHeadPoints() {
        long[] points = new long[places.length];
        for (Match<E> match : matches) {
            if (places[match.firstIndex()] == places[match.secondIndex()]) {
                points[match.firstIndex()] += earned(match, match.firstIndex());
                points[match.secondIndex()] += earned(match, match.secondIndex());
            }
        }
        return entrant -> points[entrant];
    }

    /** Orders each group that shares a place by a figure, highest first. */
    private void separate(IntToLongFunction figure) {
        int[] before = places.clone();
        Comparator<Integer> better = Comparator.<Integer>comparingInt(entrant -> before[entrant])
                .thenComparingLong(entrant -> -figure.applyAsLong(entrant));
        List<Integer> order =
                IntStream.range(0, places.length).boxed().sorted(better).toList();
        for (int i = 1; i < order.size(); i++) {
            int above = order.get(i - 1);
            places[order.get(i)] = better.compare(above, order.get(i)) == 0 ? places[above] : i + 1;
        }
    }

    /** The bracket says how many are left after each round, so a place is known as soon as an entrant goes out. */
    private void placeByExit() {
        Routes routes = bracket.routes();
        List<Fixture> fixtures = bracket.fixtures();
        // By round, how many entrants are out once it has been played.
        int[] outAfter = new int[fixtures.get(fixtures.size() - 1).round() + 1];
        for (Fixture fixture : fixtures) {
            outAfter[fixture.round()] += routes.loserTo(fixture.index()) == Routes.NONE ? 1 : 0;
        }
        for (int round = 1; round < outAfter.length; round++) {
            outAfter[round] += outAfter[round - 1];
        }
        for (Match<E> match : matches) {
            Fixture fixture = match.fixture();
            int loserTo = routes.loserTo(fixture.index());
            boolean noReset = fixture.stage() == Fixture.Stage.GRAND_FINAL && match.winnerIndex() == match.firstIndex();
            if (noReset || routes.winnerTo(fixture.index()) == Routes.NONE) {
                int place = fixture.stage() == Fixture.Stage.THIRD_PLACE ? 3 : 1;
                settle(match.winnerIndex(), place);
                settle(match.loserIndex(), place + 1);
            } else if (loserTo == Routes.NONE) {
                settle(match.loserIndex(), places.length - outAfter[fixture.round()] + 1);
            } else if (fixtures.get(loserTo).stage() == Fixture.Stage.THIRD_PLACE) {
                places[match.loserIndex()] = 3;
            }
        }
    }

    private void settle(int entrant, int place) {
        places[entrant] = place;
        settled[entrant] = true;
    }
}
