package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Swiss event: a fixed number of rounds, each paired from the table so far, with no rematch if that can be helped.
 *
 * <pre>{@code
 * Swiss<String> open = Swiss.start(TableRules.SWISS, List.of("Ana", "Bo", "Cy", "Di", "Ed"), 3); // best first
 * open.ready(); // Ana v Cy, and Bo v Di
 * open.bye(); // Ed
 * open.record("Ana", "Cy", Outcome.FIRST_WINS);
 * }</pre>
 *
 * <p>Games need not follow its pairing, which is not FIDE's Dutch system. One with no round is in the first round, after both
 * sides' last games, in which neither has an entry. When just one entrant has no entry in a round, that one has the bye. A round
 * is over when its fixtures are played, and everyone has an entry or a later round has a game.
 *
 * @param <E> the kind of entrant
 * @see Competition
 */
public final class Swiss<E> implements Competition<E> {
    /**
     * A round with no opponent. It adds to an entrant's points, and is not a match.
     *
     * @param <E> the kind of entrant
     * @param entrant who sat it out
     * @param round from 1
     * @param points what it is worth
     * @param isAskedFor whether the entrant asked to miss the round
     */
    public record Bye<E>(E entrant, int round, double points, boolean isAskedFor) {}

    private static final int MOST_ROUNDS = 100;
    private static final int MOST_ENTRANTS = 65_536;

    private final TableRules rules;
    private final List<E> entrants;
    private final Entrants positions;
    private final SwissSheet<E> sheet;
    private final List<CompetitionEvent> events = new ArrayList<>();
    private final Rulings rulings = new Rulings();

    /** The next round's pairing, kept until an entry or an adjustment may change it. */
    private @Nullable SwissDraw<E> draw;

    private Swiss(TableRules rules, List<E> entrants, int rounds) {
        this.rules = rules;
        this.entrants = entrants;
        this.positions = new Entrants(entrants);
        this.sheet = new SwissSheet<>(entrants.size(), rounds, rules.points.win());
    }

    /** Starts an event of 1 to 100 rounds, for 2 to 65,536 entrants who are listed best first. */
    public static <E> Swiss<E> start(TableRules rules, List<? extends E> entrants, int rounds) {
        if (rounds < 1 || rounds > MOST_ROUNDS) {
            throw new IllegalArgumentException("a Swiss event has from 1 round to the limit of 100, not " + rounds);
        }
        if (entrants.size() < 2 || entrants.size() > MOST_ENTRANTS) {
            throw new IllegalArgumentException(
                    "a Swiss event has from 2 entrants to the limit of 65,536, not " + entrants.size());
        }
        return new Swiss<>(rules, List.copyOf(entrants), rounds);
    }

    /** Returns how many rounds it has. */
    public int rounds() {
        return sheet.rounds;
    }

    /** Returns the first round that is not over; empty when the event is complete. */
    public OptionalInt round() {
        return IntStream.rangeClosed(1, sheet.rounds)
                .filter(round -> !sheet.isOver(round))
                .findFirst();
    }

    /** Returns what is left of that round: its unplayed fixtures, and then the pairing of those who have no entry. */
    @Override
    public List<Match<E>> ready() {
        return draw().map(SwissDraw::matches).orElse(List.of());
    }

    /** Returns who is due to sit that round out. */
    public Optional<E> bye() {
        return draw().filter(draw -> draw.bye() >= 0).map(draw -> entrants.get(draw.bye()));
    }

    /** Returns whether that round cannot be paired without a rematch, so that past meetings were ignored. */
    public boolean needsRematches() {
        return draw().filter(SwissDraw::ignoresMeetings).isPresent();
    }

    /** Returns every bye so far, and every round that someone asked to miss, round by round. */
    public List<Bye<E>> byes() {
        List<Bye<E>> byes = new ArrayList<>();
        IntStream.rangeClosed(1, sheet.rounds)
                .forEach(round -> sheet.rests(round)
                        .forEach((entrant, rest) -> byes.add(new Bye<>(
                                entrants.get(entrant),
                                round,
                                MatchPoints.asPoints(rest.points()),
                                rest.kind() == SwissSheet.Rest.Kind.ASKED_FOR))));
        return List.copyOf(byes);
    }

    /** Lists a fixture that is still to be played, as an arbiter paired it. */
    public Match<E> schedule(Meeting<E> meeting) {
        return enter(MatchEntry.fixture(positions, meeting));
    }

    /**
     * Gives an entrant a bye that is worth a win, in a round or with 0 in its next. If the entrant was just left over, and no later
     * round has an entry, this only confirms that bye.
     */
    public void giveBye(E entrant, int round) {
        int position = positions.positionOf(entrant);
        int confirmed = IntStream.rangeClosed(1, sheet.rounds)
                .filter(each -> round == 0 && isImplied(each, position) && !sheet.hasEntryAfter(each))
                .findFirst()
                .orElse(round);
        rest(
                CompetitionEvent.BYE,
                position,
                confirmed,
                new SwissSheet.Rest(rules.points.win(), SwissSheet.Rest.Kind.GIVEN));
    }

    /** Records that an entrant asked to miss a round, or with 0 its next, for some points. */
    public void excuse(E entrant, int round, double points) {
        rest(
                CompetitionEvent.EXCUSED,
                positions.positionOf(entrant),
                round,
                new SwissSheet.Rest(MatchPoints.thousandths(points), SwissSheet.Rest.Kind.ASKED_FOR));
    }

    @Override
    public List<Match<E>> results() {
        return List.copyOf(IntStream.rangeClosed(1, sheet.rounds)
                .boxed()
                .flatMap(round -> sheet.matches(round).stream())
                .filter(Match::isComplete)
                .collect(Collectors.toList()));
    }

    @Override
    public boolean canPlay(E one, E other) {
        if (!positions.has(one) || !positions.has(other) || hasWithdrawn(one) || hasWithdrawn(other)) {
            return false;
        }
        int first = positions.positionOf(one);
        int second = positions.positionOf(other);
        return first != second
                && (fixtureOf(first, second, 0) != null || sheet.freeRound(first, second) <= sheet.rounds);
    }

    @Override
    public void withdraw(E entrant) {
        if (!hasWithdrawn(entrant)) {
            draw = null;
            sheet.withdraw(positions.positionOf(entrant));
            events.add(CompetitionEvent.of(CompetitionEvent.WITHDRAWAL, positions.positionOf(entrant)));
        }
    }

    @Override
    public boolean hasWithdrawn(E entrant) {
        return sheet.withdrawn.get(positions.positionOf(entrant));
    }

    /** Always refuses: later pairings were made from the results that would be struck out. */
    @Override
    public void annul(E entrant) {
        throw new UnsupportedOperationException("matches can be annulled only in a round robin or a league");
    }

    @Override
    public List<Standing<E>> table() {
        Ranking<E> ranking = new Ranking<>(rules, entrants, results());
        new SwissTiebreaks<>(sheet, rules).addTo(ranking.tallies);
        return ranking.byPoints(rulings, isComplete());
    }

    @Override
    public boolean isComplete() {
        return !round().isPresent();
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
        draw = null;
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

    private Optional<SwissDraw<E>> draw() {
        if (draw == null) {
            round().ifPresent(round -> draw = SwissDraw.of(sheet, round, rules, rulings, entrants));
        }
        return Optional.ofNullable(draw);
    }

    private Match<E> enter(MatchEntry entry) {
        Match<E> listed = entry.hasResult() ? fixtureOf(entry.first(), entry.second(), entry.round()) : null;
        Match<E> match = listed != null
                ? entry.filling(listed, entrants)
                : entry.asMatch(entrants, sheet.matchCount(), freeRound(entry.round(), entry.first(), entry.second()));
        events.add(entry.event());
        draw = null;
        return sheet.put(match);
    }

    private void rest(String kind, int entrant, int round, SwissSheet.Rest rest) {
        boolean replaces = round >= 1 && round <= sheet.rounds && isImplied(round, entrant);
        int inRound = replaces ? round : freeRound(round, entrant, entrant);
        draw = null;
        sheet.put(inRound, entrant, rest);
        events.add(
                new CompetitionEvent(kind, List.of(entrant), null, inRound, MatchPoints.asPoints(rest.points()), null));
    }

    private boolean isImplied(int round, int entrant) {
        SwissSheet.Rest rest = sheet.rests(round).get(entrant);
        return rest != null && rest.kind() == SwissSheet.Rest.Kind.IMPLIED;
    }

    /** The earliest unplayed fixture of two entrants, in a round or with 0 in any. */
    private @Nullable Match<E> fixtureOf(int one, int other, int inRound) {
        for (int round = 1; round <= sheet.rounds; round++) {
            Match<E> match = sheet.match(round, one);
            if (match != null && !match.isComplete() && match.has(other) && (inRound == 0 || inRound == round)) {
                return match;
            }
        }
        return null;
    }

    private int freeRound(int asked, int one, int other) {
        if (asked < 0 || asked > sheet.rounds) {
            throw new IllegalResultException(
                    IllegalResultException.Reason.NOT_READY,
                    "there is no round " + asked + "; the last is round " + sheet.rounds);
        }
        int round = asked == 0 ? sheet.freeRound(one, other) : asked;
        if (round > sheet.rounds) {
            throw new IllegalResultException(
                    IllegalResultException.Reason.ALREADY_PLAYED,
                    entrants.get(one) + (one == other ? " has" : " and " + entrants.get(other) + " have")
                            + " no round left; the last is round " + sheet.rounds);
        }
        for (int side : new int[] {one, other}) {
            if (sheet.hasEntry(round, side)) {
                throw new IllegalResultException(
                        IllegalResultException.Reason.ALREADY_PLAYED,
                        entrants.get(side) + " already has " + (sheet.match(round, side) == null ? "a bye" : "a game")
                                + " in round " + round);
            }
        }
        return round;
    }
}
