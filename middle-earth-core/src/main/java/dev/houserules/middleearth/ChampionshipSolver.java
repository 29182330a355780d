package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Source;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.middleearth.MatchSolver.Contender;
import dev.houserules.middleearth.MatchSolver.Side;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Works out a championship's exact odds, match by match up to the final. A <em>line</em> is one side of a match; for each, this keeps the chance of every loadout being there with every health. If the entrants are shuffled, it does so for each set of them that could feed the line. There are far fewer sets than orders.
 */
final class ChampionshipSolver {
    private static final int MOST_SHUFFLED = 12;

    /**
     * Who may be on a line, keyed by a bit mask of the entrants who feed it. Without a shuffle the key is 0.
     *
     * @param shape equal for two lines that are fed by the same pattern of matches
     */
    private record Line(int size, List<Object> shape, Map<Integer, Map<Integer, Contender>> bySet) {}

    private final Championship rules;
    private final List<Fixture> fixtures;
    private final Lineup lineup;
    private final Wounds wounds;
    private final MatchSolver matchSolver;
    private final Map<Integer, Line> lines = new HashMap<>();

    /** The loadouts whose chances must be kept apart by the seat that they started from. */
    private final BitSet seatMatters = new BitSet();

    private final double[] dies;
    private final double[] losesAlive;

    ChampionshipSolver(Championship rules, Bracket bracket, Lineup lineup) {
        this.rules = rules;
        this.fixtures = bracket.fixtures().stream()
                .filter(fixture -> fixture.stage() == Fixture.Stage.MAIN)
                .toList();
        this.lineup = lineup;
        this.wounds = Wounds.of(lineup);
        this.matchSolver = new MatchSolver(rules, lineup, wounds);
        this.dies = new double[lineup.loadouts()];
        this.losesAlive = new double[lineup.loadouts()];
    }

    Optional<ChampionshipOdds> solve() {
        if (!isAffordable()) {
            return Optional.empty();
        }
        for (Fixture fixture : fixtures) {
            lines.put(fixture.index(), meet(line(fixture.first()), line(fixture.second())));
        }
        double[] wins = new double[lineup.loadouts()];
        for (Map<Integer, Contender> winners : line(new Source.WinnerOf(
                        fixtures.get(fixtures.size() - 1).index()))
                .bySet
                .values()) {
            winners.values().forEach(winner -> wins[winner.loadout()] += Probabilities.total(winner.health()));
        }
        return Optional.of(odds(wins));
    }

    /** Also finds whose seat matters, which adds to the cost but is itself too slow for what is far over the budget. */
    boolean isAffordable() {
        if ((rules.shuffled && lineup.entrants() > MOST_SHUFFLED) || !wounds.canAfford(duels())) {
            return false;
        }
        findWhoseSeatMatters();
        return seatMatters.isEmpty() || wounds.canAfford(duels());
    }

    private ChampionshipOdds odds(double[] wins) {
        Map<String, Double> champion = new LinkedHashMap<>();
        Map<String, Double> survives = new LinkedHashMap<>();
        Map<Fighter, Double> byLoadout = new HashMap<>();
        for (int entrant = 0; entrant < lineup.entrants(); entrant++) {
            double won = 0;
            double lived = 0;
            double died = 0;
            for (int i = lineup.from(entrant); i < lineup.to(entrant); i++) {
                byLoadout.put(lineup.fighter(i), Probabilities.share(wins[i], losesAlive[i] + dies[i]));
                won += wins[i];
                lived += losesAlive[i];
                died += dies[i];
            }
            champion.put(lineup.name(entrant), Probabilities.share(won, lived + died));
            survives.put(lineup.name(entrant), Probabilities.share(won + lived, died));
        }
        return new ChampionshipOdds(champion, survives, byLoadout);
    }

    /** About how many duels there are to solve. */
    private double duels() {
        int size = lineup.entrants();
        Map<Source, Integer> below = new HashMap<>();
        double duels = 0;
        for (Fixture fixture : fixtures) {
            int upper = below.getOrDefault(fixture.first(), 1);
            int lower = below.getOrDefault(fixture.second(), 1);
            below.put(new Source.WinnerOf(fixture.index()), upper + lower);
            duels += contenders(upper) * contenders(lower) * ways(size, upper) * ways(size - upper, lower);
        }
        return duels * (lineup.pairs() / (size * (size - 1.0) / 2));
    }

    /**
     * A stalemate is won by whoever is earlier in the list of entrants, so that position (the seat) can matter. It has to be tracked only in a shuffled, ranked bracket. In any other, the seats are fixed or a match's first side always has the earlier one.
     */
    private void findWhoseSeatMatters() {
        if (rules.shuffled
                && rules.format().kind() == TournamentFormat.Kind.SINGLE_ELIMINATION
                && rules.format().seeding() == Seeding.RANKED) {
            for (int entrant = 1; entrant < lineup.entrants(); entrant++) {
                for (int first = lineup.from(entrant); first < lineup.to(entrant); first++) {
                    for (int second = 0; second < lineup.from(entrant); second++) {
                        if (wounds.isStalemate(first, second)) {
                            seatMatters.set(first);
                            seatMatters.set(second);
                        }
                    }
                }
            }
        }
    }

    /** How many contenders one loadout each of this many entrants puts on a line, on average. */
    private double contenders(int below) {
        return below * (1 + (below - 1.0) * seatMatters.cardinality() / lineup.loadouts());
    }

    /** In how many equally likely ways some of the entrants can be placed below a line. */
    private double ways(int among, int chosen) {
        return rules.shuffled ? IntMath.binomial(among, chosen) : 1;
    }

    private Line line(Source source) {
        if (source instanceof Source.WinnerOf winner) {
            return requireNonNull(lines.remove(winner.fixture()));
        }
        Line line = new Line(1, List.of(), new TreeMap<>());
        int listed = ((Source.Entrant) source).index();
        for (int entrant = rules.shuffled ? 0 : listed;
                entrant < (rules.shuffled ? lineup.entrants() : listed + 1);
                entrant++) {
            Map<Integer, Contender> loadouts = new TreeMap<>();
            for (int i = lineup.from(entrant); i < lineup.to(entrant); i++) {
                loadouts.put(
                        i,
                        new Contender(
                                i,
                                listed,
                                0,
                                lineup.chance(i),
                                wounds.certainly(lineup.fighter(i).health())));
            }
            line.bySet.put(rules.shuffled ? 1 << entrant : 0, loadouts);
        }
        return line;
    }

    private Line meet(Line upper, Line lower) {
        Line next = new Line(upper.size + lower.size, List.of(upper.shape, lower.shape), new TreeMap<>());
        // Two sets are as likely to meet one way round as the other, so both ways are solved at once.
        boolean mirrored = rules.shuffled && seatMatters.isEmpty() && upper.shape.equals(lower.shape);
        double share = (mirrored ? 2 : 1) / ways(next.size, upper.size);
        boolean isFinal = next.size == lineup.entrants();
        boolean keepsHealth = rules.recovery != Championship.Recovery.ALWAYS && !isFinal;
        int bestOf = isFinal ? rules.format().finalBestOf() : rules.format().bestOf();
        upper.bySet.forEach((upperSet, firsts) -> lower.bySet.forEach((lowerSet, seconds) -> {
            if ((upperSet & lowerSet) == 0 && (!mirrored || upperSet < lowerSet)) {
                Map<Integer, Contender> winners =
                        next.bySet.computeIfAbsent(upperSet | lowerSet, set -> new TreeMap<>());
                List<Side> others = seconds.values().stream()
                        .map(second -> matchSolver.side(second, keepsHealth))
                        .toList();
                for (Contender first : firsts.values()) {
                    Side side = matchSolver.side(first, keepsHealth);
                    for (Side other : others) {
                        matchSolver.play(side, other, share, mirrored, bestOf);
                    }
                    advance(side, keepsHealth, next.size, winners);
                }
                others.forEach(other -> advance(other, keepsHealth, next.size, winners));
            }
        }));
        return next;
    }

    /** Counts a side's losses, and puts its wins on a line. Where health no longer matters, a winner is given 1. */
    private void advance(Side side, boolean keepsHealth, int lineSize, Map<Integer, Contender> line) {
        Contender from = side.contender;
        int size = lineup.entrants();
        dies[from.loadout()] += side.dies / ways(size, lineSize);
        losesAlive[from.loadout()] += side.losesAlive / ways(size, lineSize);
        if (side.wins > 0) {
            int duels = rules.recovery == Championship.Recovery.FAIR ? from.duels() + 1 : 0;
            int seat = seatMatters.get(from.loadout()) ? from.seat() : 0;
            int top = keepsHealth ? lineup.fighter(from.loadout()).fullHealth() : 1;
            double[] health = line.computeIfAbsent(
                            (seat * size + duels) * lineup.loadouts() + from.loadout(),
                            key -> new Contender(from.loadout(), from.seat(), duels, 1, new double[top + 1]))
                    .health();
            if (keepsHealth) {
                side.addHealthTo(health);
            } else {
                health[1] += Probabilities.keepPossible(side.wins);
            }
        }
    }
}
