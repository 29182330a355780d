package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Source;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.middleearth.Meetings.Contender;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Pushes who might be on each line of a bracket, and with what health, through to the final. Under a shuffle it does
 * so for each set of entrants that might start below the line, which is far fewer than every order.
 */
final class TitleSolver {
    private static final int MOST_SHUFFLED = 12;

    /** The contenders on a line, by the set below it as a bit mask: always 0 without a shuffle. */
    private record Line(int size, Map<Integer, Map<Integer, Contender>> bySet) {}

    private final Championship rules;
    private final List<Fixture> fixtures;
    private final List<Fighter> entrants;
    private final Meetings meetings;
    private final Map<Integer, Line> lines = new HashMap<>();

    /** The entrants whose chances must be kept apart by the seat that they started from. */
    private final BitSet seatMatters;

    private final double[] dies;
    private final double[] losesAlive;

    TitleSolver(Championship rules, Bracket bracket, List<Fighter> entrants) {
        this.rules = rules;
        this.fixtures = bracket.fixtures().stream()
                .filter(fixture -> fixture.stage() == Fixture.Stage.MAIN)
                .toList();
        this.entrants = entrants;
        this.meetings = new Meetings(rules, entrants);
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
            winners.values().forEach(winner -> wins[winner.entrant()] += winner.mass());
        }
        Map<String, Double> champion = new LinkedHashMap<>();
        Map<String, Double> survives = new LinkedHashMap<>();
        for (int i = 0; i < wins.length; i++) {
            champion.put(entrants.get(i).name(), Mass.share(wins[i], losesAlive[i] + dies[i]));
            survives.put(entrants.get(i).name(), Mass.share(wins[i] + losesAlive[i], dies[i]));
        }
        return Optional.of(new ChampionshipOdds(champion, survives));
    }

    boolean isAffordable() {
        int size = entrants.size();
        if (rules.shuffled && size > MOST_SHUFFLED) {
            return false;
        }
        Map<Source, Integer> below = new HashMap<>();
        double races = 0;
        for (Fixture fixture : fixtures) {
            int upper = below.getOrDefault(fixture.first(), 1);
            int lower = below.getOrDefault(fixture.second(), 1);
            below.put(new Source.WinnerOf(fixture.index()), upper + lower);
            races += contenders(upper) * contenders(lower) * ways(size, upper) * ways(size - upper, lower);
        }
        double pairs = size * (size - 1.0) / 2;
        double cost = races * Race.OVERHEAD;
        for (int first = 1; first < size && cost <= Race.BUDGET; first++) {
            for (int second = 0; second < first; second++) {
                cost += (Race.cost(meetings.duel(first, second)) - Race.OVERHEAD) * races / pairs;
            }
        }
        return cost <= Race.BUDGET;
    }

    /**
     * A stalemate goes to the earlier seat. Without a shuffle an entrant has one seat, and in most brackets every seat
     * of a match's first side is the earlier. Only a shuffled, ranked bracket leaves it open.
     */
    private BitSet whoseSeatMatters() {
        BitSet found = new BitSet();
        if (rules.shuffled
                && entrants.size() <= MOST_SHUFFLED
                && rules.format().kind() == TournamentFormat.Kind.SINGLE_ELIMINATION
                && rules.format().seeding() == Seeding.RANKED) {
            for (int first = 1; first < entrants.size(); first++) {
                for (int second = 0; second < first; second++) {
                    if (meetings.duel(first, second).isStalemate()) {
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
                                    Wounds.certainly(entrants.get(entrant).health()))));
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
                        Meetings.Result result = meetings.of(first, second);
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
        double mass = Mass.total(health) * scale;
        if (mass > 0) {
            int duels = rules.recovery == Championship.Recovery.FAIR ? from.duels() + 1 : 0;
            int seat = seatMatters.get(from.entrant()) ? from.seat() : 0;
            Contender sum = line.computeIfAbsent(
                    (seat * entrants.size() + duels) * entrants.size() + from.entrant(),
                    key -> new Contender(
                            from.entrant(),
                            from.seat(),
                            duels,
                            new double[entrants.get(from.entrant()).species().health() + 1]));
            Mass.addScaled(sum.health(), health, scale);
        }
        return mass;
    }
}
