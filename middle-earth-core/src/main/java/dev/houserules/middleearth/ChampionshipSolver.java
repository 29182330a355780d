package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Source;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.middleearth.MatchSolver.Contender;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Works out a championship's exact odds, match by match up to the final. A <em>line</em> is one side of a match; for each, this keeps the chance of every entrant being there with every health. If the entrants are shuffled, it does so for each set of them that could feed the line. There are far fewer sets than orders.
 */
final class ChampionshipSolver {
    private static final int MOST_SHUFFLED = 12;

    /** Who may be on a line, keyed by a bit mask of the entrants who feed it. Without a shuffle the key is 0. */
    private record Line(int size, Map<Integer, Map<Integer, Contender>> bySet) {}

    private final Championship rules;
    private final List<Fixture> fixtures;
    private final List<Fighter> entrants;
    private final MatchSolver matchSolver;
    private final Map<Integer, Line> lines = new HashMap<>();

    /** The entrants whose chances must be kept apart by the seat that they started from. */
    private final BitSet seatMatters;

    private final double[] dies;
    private final double[] losesAlive;

    ChampionshipSolver(Championship rules, Bracket bracket, List<Fighter> entrants) {
        this.rules = rules;
        this.fixtures = bracket.fixtures().stream()
                .filter(fixture -> fixture.stage() == Fixture.Stage.MAIN)
                .toList();
        this.entrants = entrants;
        this.matchSolver = new MatchSolver(rules, entrants);
        this.seatMatters = whoseSeatMatters();
        this.dies = new double[entrants.size()];
        this.losesAlive = new double[entrants.size()];
    }

    Optional<ChampionshipOdds> solve() {
        if (!isAffordable()) {
            return Optional.empty();
        }
        for (Fixture fixture : fixtures) {
            lines.put(fixture.index(), meet(line(fixture.first()), line(fixture.second())));
        }
        double[] wins = new double[entrants.size()];
        for (Map<Integer, Contender> winners : line(new Source.WinnerOf(
                        fixtures.get(fixtures.size() - 1).index()))
                .bySet
                .values()) {
            winners.values().forEach(winner -> wins[winner.entrant()] += winner.probability());
        }
        Map<String, Double> champion = new LinkedHashMap<>();
        Map<String, Double> survives = new LinkedHashMap<>();
        for (int i = 0; i < wins.length; i++) {
            champion.put(entrants.get(i).name(), Probabilities.share(wins[i], losesAlive[i] + dies[i]));
            survives.put(entrants.get(i).name(), Probabilities.share(wins[i] + losesAlive[i], dies[i]));
        }
        return Optional.of(new ChampionshipOdds(champion, survives));
    }

    boolean isAffordable() {
        int size = entrants.size();
        if (rules.shuffled && size > MOST_SHUFFLED) {
            return false;
        }
        Map<Source, Integer> below = new HashMap<>();
        double duels = 0;
        for (Fixture fixture : fixtures) {
            int upper = below.getOrDefault(fixture.first(), 1);
            int lower = below.getOrDefault(fixture.second(), 1);
            below.put(new Source.WinnerOf(fixture.index()), upper + lower);
            duels += contenders(upper) * contenders(lower) * ways(size, upper) * ways(size - upper, lower);
        }
        double pairs = size * (size - 1.0) / 2;
        double cost = duels * DuelSolver.OVERHEAD;
        for (int first = 1; first < size && cost <= DuelSolver.BUDGET; first++) {
            for (int second = 0; second < first; second++) {
                cost += (DuelSolver.cost(matchSolver.duel(first, second)) - DuelSolver.OVERHEAD) * duels / pairs;
            }
        }
        return cost <= DuelSolver.BUDGET;
    }

    /**
     * A stalemate is won by whoever is earlier in the list of entrants, so that position (the seat) can matter. It has to be tracked only in a shuffled, ranked bracket. In any other, the seats are fixed or a match's first side always has the earlier one.
     */
    private BitSet whoseSeatMatters() {
        BitSet found = new BitSet();
        if (rules.shuffled
                && entrants.size() <= MOST_SHUFFLED
                && rules.format().kind() == TournamentFormat.Kind.SINGLE_ELIMINATION
                && rules.format().seeding() == Seeding.RANKED) {
            for (int first = 1; first < entrants.size(); first++) {
                for (int second = 0; second < first; second++) {
                    if (matchSolver.duel(first, second).isStalemate()) {
                        found.set(first);
                        found.set(second);
                    }
                }
            }
        }
        return found;
    }

    /** How many contenders one set of this many entrants puts on a line, on average. */
    private double contenders(int below) {
        return below * (1 + (below - 1.0) * seatMatters.cardinality() / entrants.size());
    }

    /** In how many equally likely ways some of the entrants can be placed below a line. */
    private double ways(int among, int chosen) {
        return rules.shuffled ? IntMath.binomial(among, chosen) : 1;
    }

    private Line line(Source source) {
        if (source instanceof Source.WinnerOf winner) {
            return requireNonNull(lines.remove(winner.fixture()));
        }
        Line line = new Line(1, new TreeMap<>());
        int listed = ((Source.Entrant) source).index();
        for (int entrant = rules.shuffled ? 0 : listed;
                entrant < (rules.shuffled ? entrants.size() : listed + 1);
                entrant++) {
            line.bySet.put(
                    rules.shuffled ? 1 << entrant : 0,
                    Map.of(
                            0,
                            new Contender(
                                    entrant,
                                    listed,
                                    0,
                                    HealthDistribution.certainly(
                                            entrants.get(entrant).health()))));
        }
        return line;
    }

    private Line meet(Line upper, Line lower) {
        Line next = new Line(upper.size + lower.size, new TreeMap<>());
        upper.bySet.forEach((upperSet, firsts) -> lower.bySet.forEach((lowerSet, seconds) -> {
            if ((upperSet & lowerSet) == 0) {
                Map<Integer, Contender> winners =
                        next.bySet.computeIfAbsent(upperSet | lowerSet, set -> new TreeMap<>());
                for (Contender first : firsts.values()) {
                    for (Contender second : seconds.values()) {
                        MatchSolver.Result result = matchSolver.of(first, second);
                        double scale = result.scale() / ways(next.size, upper.size);
                        double[] losses = result.lethal() ? dies : losesAlive;
                        losses[second.entrant()] +=
                                advance(first, result.first(), scale, winners) / ways(entrants.size(), next.size);
                        losses[first.entrant()] +=
                                advance(second, result.second(), scale, winners) / ways(entrants.size(), next.size);
                    }
                }
            }
        }));
        return next;
    }

    /** Adds one way of winning to a line, and returns its chance. */
    private double advance(Contender from, double[] health, double scale, Map<Integer, Contender> line) {
        double probability = Probabilities.total(health) * scale;
        if (probability > 0) {
            int duels = rules.recovery == Championship.Recovery.FAIR ? from.duels() + 1 : 0;
            int seat = seatMatters.get(from.entrant()) ? from.seat() : 0;
            Contender sum = line.computeIfAbsent(
                    (seat * entrants.size() + duels) * entrants.size() + from.entrant(),
                    key -> new Contender(
                            from.entrant(),
                            from.seat(),
                            duels,
                            new double[entrants.get(from.entrant()).fullHealth() + 1]));
            Probabilities.addScaled(sum.health(), health, scale);
        }
        return probability;
    }
}
