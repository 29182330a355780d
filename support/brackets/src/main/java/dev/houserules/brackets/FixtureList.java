package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A league, whose matches are those that you list or record. Any two entrants may meet, any number of times.
 *
 * <pre>{@code
 * FixtureList<String> league = FixtureList.start(TableRules.USUAL.withPoints(3, 1, 0), List.of("Ashby", "Brill", "Colne"), 2);
 * league.schedule(Meeting.of("Ashby", "Brill").inRound(1).on("2 May"));
 * league.record("Ashby", "Brill", Outcome.ofScores(2, 1));
 * league.table();
 * }</pre>
 *
 * <p>A result fills the earliest unplayed fixture between its two sides that has no other round, choosing one with the sides in
 * the same order if there is one. Otherwise it is a new match. Matches are in the order of their rounds and then as listed, and
 * those with no round are last.
 *
 * @param <E> the kind of entrant
 * @see Competition
 */
public final class FixtureList<E> implements Competition<E> {
    private static final int MOST_LEGS = 100;
    private static final int MOST_MATCHES_OF_LEGS = 1_000_000;

    /** What two entrants have had so far. */
    private static final class Pair {
        int meetings;

        /** Who was first in the last of them. */
        int lastFirst;

        /** The {@link #rank} of each unplayed fixture, for the lower of the two as its first side and then for the higher. */
        final List<NavigableSet<Long>> unplayed = List.of(new TreeSet<>(), new TreeSet<>());
    }

    private final TableRules rules;
    private final List<E> entrants;
    private final Entrants positions;
    private final int legs;
    private final List<Match<E>> matches = new ArrayList<>();
    private final Map<Long, Pair> pairs = new HashMap<>();
    private final BitSet withdrawn = new BitSet();
    private final List<CompetitionEvent> events = new ArrayList<>();
    private final Rulings rulings = new Rulings();
    private int unplayed;
    private boolean isClosed;

    private FixtureList(TableRules rules, List<? extends E> entrants, int legs) {
        this.rules = rules.outsideSwiss();
        this.entrants = List.copyOf(entrants);
        this.positions = new Entrants(this.entrants);
        this.legs = legs;
        if (entrants.size() < 2) {
            throw new IllegalArgumentException("a league needs at least 2 entrants, not " + entrants.size());
        }
        if (matchesOfLegs() > MOST_MATCHES_OF_LEGS) {
            throw new IllegalArgumentException(
                    "these legs make " + matchesOfLegs() + " matches, past the limit of 1,000,000");
        }
    }

    /** Starts a league in which more matches may always follow, until it is {@linkplain #close closed}. */
    public static <E> FixtureList<E> start(TableRules rules, List<? extends E> entrants) {
        return new FixtureList<>(rules, entrants, 0);
    }

    /** Starts a league in which each pair meets so many times, from 1 to 100. The meetings that are not listed come after the rest. */
    public static <E> FixtureList<E> start(TableRules rules, List<? extends E> entrants, int legs) {
        if (legs < 1 || legs > MOST_LEGS) {
            throw new IllegalArgumentException("a league has from 1 leg to the limit of 100, not " + legs);
        }
        return new FixtureList<>(rules, entrants, legs);
    }

    /** Returns how many times each pair meets; empty if that is open. */
    public OptionalInt legs() {
        return legs == 0 ? OptionalInt.empty() : OptionalInt.of(legs);
    }

    /** Lists a fixture that is still to be played. Against an entrant who has withdrawn, it is a walkover. */
    public Match<E> schedule(Meeting<E> meeting) {
        return enter(MatchEntry.fixture(positions, meeting));
    }

    /** Says that the list is whole, so that the league is complete once its fixtures are played. */
    public void close() {
        if (!isClosed) {
            isClosed = true;
            events.add(CompetitionEvent.of(CompetitionEvent.CLOSED));
        }
    }

    /** Returns every fixture that is still to be played, in order. */
    public List<Match<E>> unplayed() {
        return List.copyOf(Stream.concat(inOrder(match -> !match.isComplete()), unlisted().stream())
                .collect(Collectors.toList()));
    }

    /** Returns the unplayed fixtures in which neither side has an earlier unplayed one. */
    @Override
    public List<Match<E>> ready() {
        List<Match<E>> ready = new ArrayList<>();
        BitSet busy = new BitSet();
        for (Match<E> match : unplayed()) {
            if (!busy.get(match.firstIndex()) && !busy.get(match.secondIndex())) {
                ready.add(match);
            }
            busy.set(match.firstIndex());
            busy.set(match.secondIndex());
        }
        return List.copyOf(ready);
    }

    @Override
    public List<Match<E>> results() {
        return List.copyOf(inOrder(rulings::counts).collect(Collectors.toList()));
    }

    @Override
    public boolean canPlay(E one, E other) {
        if (!positions.has(one) || !positions.has(other) || positions.positionOf(one) == positions.positionOf(other)) {
            return false;
        }
        MatchEntry entry = MatchEntry.game(positions, Meeting.of(one, other), Outcome.DRAW);
        return fixtureFor(entry) != null || whyNoMore(entry) == null;
    }

    @Override
    public void withdraw(E entrant) {
        int position = positions.positionOf(entrant);
        if (withdrawn.get(position)) {
            return;
        }
        withdrawn.set(position);
        events.add(CompetitionEvent.of(CompetitionEvent.WITHDRAWAL, position));
        for (int other = 0; other < entrants.size(); other++) {
            Pair pair = pairs.get(key(position, other));
            for (NavigableSet<Long> ranks : pair == null ? List.<NavigableSet<Long>>of() : pair.unplayed) {
                new ArrayList<>(ranks).forEach(rank -> replace(walkover(matches.get(rank.intValue()))));
            }
            while (other != position && legs > 0 && pair(position, other).meetings < legs) {
                int first = (pair(position, other).meetings > 0 && pair(position, other).lastFirst == position)
                        ? other
                        : position;
                add(walkover(Match.listed(entrants, matches.size(), 0, first, position + other - first, null)));
            }
        }
    }

    @Override
    public boolean hasWithdrawn(E entrant) {
        return withdrawn.get(positions.positionOf(entrant));
    }

    @Override
    public void annul(E entrant) {
        withdraw(entrant);
        rulings.annul(positions.positionOf(entrant));
    }

    @Override
    public List<Standing<E>> table() {
        return new Ranking<>(rules, entrants, results()).byPoints(rulings, isComplete());
    }

    @Override
    public boolean isComplete() {
        return unplayed == 0 && (legs > 0 ? matches.size() == matchesOfLegs() : isClosed);
    }

    @Override
    public List<E> entrants() {
        return entrants;
    }

    @Override
    public Match<E> record(Meeting<E> meeting, Outcome game) {
        return enter(MatchEntry.game(positions, meeting, game));
    }

    @Override
    public Match<E> forfeit(Meeting<E> meeting, List<E> absent) {
        return enter(MatchEntry.forfeit(positions, meeting, absent));
    }

    @Override
    public void adjust(E entrant, double points, String note) {
        rulings.adjust(positions.positionOf(entrant), points, note);
    }

    @Override
    public void orderTies(List<E> order) {
        rulings.orderTies(order, positions);
    }

    @Override
    public List<CompetitionEvent> history() {
        return rulings.after(events);
    }

    /** Returns the points and the tiebreaks. */
    public TableRules rules() {
        return rules;
    }

    private Match<E> enter(MatchEntry entry) {
        Match<E> listed = entry.hasResult() ? fixtureFor(entry) : null;
        String why = listed == null ? whyNoMore(entry) : null;
        if (why != null) {
            throw new IllegalResultException(
                    IllegalResultException.Reason.ALREADY_PLAYED,
                    entrants.get(entry.first()) + " and " + entrants.get(entry.second()) + " have no match left: "
                            + why);
        }
        events.add(entry.event());
        return listed == null
                ? add(walkover(entry.asMatch(entrants, matches.size(), entry.round())))
                : replace(entry.filling(listed, entrants));
    }

    private @Nullable Match<E> fixtureFor(MatchEntry entry) {
        Pair pair = pairs.get(key(entry.first(), entry.second()));
        for (int reversed = 0; pair != null && reversed < 2; reversed++) {
            NavigableSet<Long> ranks = pair.unplayed.get((entry.first() < entry.second() ? 0 : 1) ^ reversed);
            // With a round, it fills a fixture of that round or of none.
            Long found = ranks.ceiling(entry.round() == 0 ? 0 : rank(entry.round(), 0));
            if (found != null
                    && entry.round() != 0
                    && matches.get(found.intValue()).fixture().round() != entry.round()) {
                found = ranks.ceiling(rank(0, 0));
            }
            if (found != null) {
                return matches.get(found.intValue());
            }
        }
        return null;
    }

    private @Nullable String whyNoMore(MatchEntry entry) {
        Pair pair = pairs.get(key(entry.first(), entry.second()));
        if (entry.hasResult() && (withdrawn.get(entry.first()) || withdrawn.get(entry.second()))) {
            return entrants.get(withdrawn.get(entry.first()) ? entry.first() : entry.second()) + " has withdrawn";
        }
        if (legs > 0) {
            return (pair != null && pair.meetings == legs)
                    ? "each pair meets " + (legs == 1 ? "once" : legs + " times")
                    : null;
        }
        return isClosed ? "the list is closed" : null;
    }

    /** An unplayed match of one who has withdrawn goes to the other side. */
    private Match<E> walkover(Match<E> match) {
        boolean firstIsOut = withdrawn.get(match.firstIndex());
        boolean secondIsOut = withdrawn.get(match.secondIndex());
        if (match.isComplete() || !(firstIsOut || secondIsOut)) {
            return match;
        }
        return (firstIsOut && secondIsOut)
                ? match.givenUpByBoth()
                : match.givenUpBy(firstIsOut ? match.firstIndex() : match.secondIndex(), Match.Ending.WITHDRAWAL);
    }

    private Match<E> add(Match<E> match) {
        Pair pair = pair(match.firstIndex(), match.secondIndex());
        pair.meetings++;
        pair.lastFirst = match.firstIndex();
        matches.add(match);
        if (!match.isComplete()) {
            unplayedLike(match).add(rank(match));
            unplayed++;
        }
        return match;
    }

    private Match<E> replace(Match<E> played) {
        Match<E> listed = matches.set(played.fixture().index(), played);
        unplayedLike(listed).remove(rank(listed));
        unplayed--;
        return played;
    }

    /** The meetings that the legs need and the list lacks, leg by leg, in rounds in which nobody plays twice. */
    private List<Match<E>> unlisted() {
        List<Match<E>> lacking = new ArrayList<>();
        int circle = entrants.size() - 1 + entrants.size() % 2;
        for (int leg = 0; leg < legs && matches.size() < matchesOfLegs(); leg++) {
            for (int turn = 0; turn < circle; turn++) {
                for (int one = 0; one < circle; one++) {
                    int across = Math.floorMod(turn + 1 - one, circle);
                    int other = across == one ? circle : across;
                    Pair pair = pairs.get(key(one, other));
                    int had = pair == null ? 0 : pair.meetings;
                    if (one < other && other < entrants.size() && had <= leg) {
                        int opener = had > 0
                                ? one + other - requireNonNull(pair).lastFirst
                                : (one + other) % 2 == 1 ? one : other;
                        int first = (leg - had) % 2 == 0 ? opener : one + other - opener;
                        lacking.add(Match.listed(
                                entrants, matches.size() + lacking.size(), 0, first, one + other - first, null));
                    }
                }
            }
        }
        return lacking;
    }

    private Stream<Match<E>> inOrder(Predicate<Match<E>> wanted) {
        return matches.stream().filter(wanted).sorted(Comparator.comparingLong(FixtureList::rank));
    }

    private NavigableSet<Long> unplayedLike(Match<E> match) {
        return pair(match.firstIndex(), match.secondIndex())
                .unplayed
                .get(match.firstIndex() < match.secondIndex() ? 0 : 1);
    }

    private Pair pair(int one, int other) {
        return pairs.computeIfAbsent(key(one, other), absent -> new Pair());
    }

    private long key(int one, int other) {
        return (long) Math.min(one, other) * (entrants.size() + 1) + Math.max(one, other);
    }

    private long matchesOfLegs() {
        return (long) legs * entrants.size() * (entrants.size() - 1) / 2;
    }

    private static long rank(Match<?> match) {
        return rank(match.fixture().round(), match.fixture().index());
    }

    /** A number that sorts fixtures, and whose low half is the index. */
    private static long rank(int round, int index) {
        return ((long) (round == 0 ? Integer.MAX_VALUE : round) << Integer.SIZE) + index;
    }
}
