package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the complete matches into a table, in time proportional to their number. */
final class Ranking<E> {
    /** What one entrant has done. Points are in thousandths, so that equal sums and products compare as equal. */
    static final class Totals {
        int wins;
        int draws;
        int losses;
        long points;
        long adjustment;
        long scored;
        long conceded;
        boolean isAnnulled;

        /** The tiebreaks that are sums over the opponents, in points. */
        Map<TieRule, Double> figures = Map.of();
    }

    final Totals[] tallies;

    private final TableRules rules;
    private final List<E> entrants;
    private final List<Match<E>> matches;
    private final int[] places;
    private final boolean[] settled;

    /** By place, the tiebreak that parted it from the place above. */
    private final Map<Integer, TieRule> partedBy = new HashMap<>();

    Ranking(TableRules rules, List<E> entrants, List<Match<E>> matches) {
        this.rules = rules;
        this.entrants = entrants;
        this.matches = matches;
        this.tallies = new Totals[entrants.size()];
        this.places = new int[entrants.size()];
        this.settled = new boolean[entrants.size()];
        Arrays.setAll(tallies, entrant -> new Totals());
        Arrays.fill(places, 1);
        matches.forEach(match -> count(match, tallies));
    }

    private List<Standing<E>> table() {
        return List.copyOf(IntStream.range(0, entrants.size())
                .mapToObj(i ->
                        new Standing<>(entrants.get(i), places[i], settled[i], tallies[i], partedBy.get(places[i])))
                .sorted(Comparator.comparingInt(Standing::place))
                .collect(Collectors.toList()));
    }

    private void count(Match<E> match, Totals[] into) {
        Totals first = into[match.firstIndex()];
        Totals second = into[match.secondIndex()];
        if (!match.isLevel()) {
            into[match.winnerIndex()].wins++;
            into[match.loserIndex()].losses++;
        } else if (match.isWalkover()) {
            first.losses++;
            second.losses++;
        } else {
            first.draws++;
            second.draws++;
        }
        first.points += rules.earned(match, match.firstIndex());
        second.points += rules.earned(match, match.secondIndex());
        for (Outcome game : match.games()) {
            first.scored += game.firstScore();
            first.conceded += game.secondScore();
            second.scored += game.secondScore();
            second.conceded += game.firstScore();
        }
    }

    /** Swiss sets its own figures before it calls this, since it has rules for the rounds that were not played. */
    List<Standing<E>> byPoints(Rulings rulings, boolean isComplete) {
        Arrays.fill(settled, isComplete);
        for (int entrant = 0; entrant < tallies.length; entrant++) {
            tallies[entrant].adjustment = rulings.adjustment(entrant);
            tallies[entrant].isAnnulled = rulings.isAnnulled(entrant);
        }
        if (rules.tiebreaks().contains(TieRule.SONNEBORN_BERGER) && tallies[0].figures.isEmpty()) {
            addSonnebornBerger();
        }
        separate(
                null,
                tallies,
                totals -> totals.isAnnulled ? Double.NEGATIVE_INFINITY : (double) (totals.points + totals.adjustment));
        rules.tiebreaks().forEach(this::apply);
        separate(TieRule.TIE_ORDER, entrant -> rulings.precedence(entrant));
        return table();
    }

    private void apply(TieRule rule) {
        if (rule.equals(TieRule.HEAD_TO_HEAD)) {
            separate(rule, amongTheLevel(), totals -> (double) totals.points);
        } else if (rule.equals(TieRule.MINI_LEAGUE)) {
            for (boolean again = true; again; ) {
                Totals[] among = amongTheLevel();
                again = separate(rule, among, totals -> (double) totals.points);
                again |= separate(rule, among, totals -> (double) (totals.scored - totals.conceded));
                again |= separate(rule, among, totals -> (double) totals.scored);
            }
        } else if (rule.equals(TieRule.DIFFERENCE)) {
            separate(rule, tallies, totals -> (double) (totals.scored - totals.conceded));
        } else if (rule.equals(TieRule.SCORED)) {
            separate(rule, tallies, totals -> (double) totals.scored);
        } else if (rule.equals(TieRule.WINS)) {
            separate(rule, tallies, totals -> totals.wins);
        } else {
            separate(rule, tallies, totals -> requireNonNull(totals.figures.get(rule)));
        }
    }

    /** Everyone's totals over the matches against those who share their place. */
    private Totals[] amongTheLevel() {
        Totals[] among = new Totals[places.length];
        Arrays.setAll(among, entrant -> new Totals());
        for (Match<E> match : matches) {
            if (places[match.firstIndex()] == places[match.secondIndex()]) {
                count(match, among);
            }
        }
        return among;
    }

    private void addSonnebornBerger() {
        double[] sums = new double[places.length];
        for (Match<E> match : matches) {
            for (int side : new int[] {match.firstIndex(), match.secondIndex()}) {
                sums[side] += (double) tallies[match.opponentOf(side)].points * (double) rules.earned(match, side);
            }
        }
        for (int entrant = 0; entrant < sums.length; entrant++) {
            tallies[entrant].figures = Map.of(TieRule.SONNEBORN_BERGER, sums[entrant] / 1e6);
        }
    }

    private boolean separate(@Nullable TieRule rule, Totals[] totals, ToDoubleFunction<Totals> figure) {
        return separate(rule, entrant -> figure.applyAsDouble(totals[entrant]));
    }

    /** Orders each group that shares a place by a figure, highest first, and returns whether that parted anyone. */
    private boolean separate(@Nullable TieRule rule, IntToDoubleFunction figure) {
        int[] before = places.clone();
        double[] figures = new double[places.length];
        Arrays.setAll(figures, entrant -> 0 - figure.applyAsDouble(entrant));
        Comparator<Integer> better = Comparator.<Integer>comparingInt(entrant -> before[entrant])
                .thenComparingDouble(entrant -> figures[entrant]);
        Integer[] order =
                IntStream.range(0, places.length).boxed().sorted(better).toArray(Integer[]::new);
        for (int i = 1; i < order.length; i++) {
            places[order[i]] = better.compare(order[i - 1], order[i]) == 0 ? places[order[i - 1]] : i + 1;
            if (rule != null && places[order[i]] == i + 1 && before[order[i]] != i + 1) {
                partedBy.put(i + 1, rule);
            }
        }
        return !Arrays.equals(before, places);
    }

    /** The bracket says how many are left after each round, so a place is known as soon as an entrant goes out. */
    List<Standing<E>> byExit(Bracket bracket) {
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
        return table();
    }

    private void settle(int entrant, int place) {
        places[entrant] = place;
        settled[entrant] = true;
    }
}
