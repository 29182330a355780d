package dev.houserules.scenarios.internal.games.tournament;

import static dev.houserules.scenarios.internal.games.tournament.MatchKeys.changed;

import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.TableRules;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The keys of {@code tournament} that do not depend on the game. */
public final class TournamentKeys {
    private enum Draw {
        LISTED,
        RANKED,
        RANDOM
    }

    private static final Pattern BYE = Pattern.compile("[(\\[]?bye#?\\d*[)\\]]?");

    private static final Key<TournamentFormat.Kind> FORMAT = Key.of(
            "format",
            ValueReaders.keyword(TournamentFormat.Kind.class),
            "How entrants are paired. The default is single-elimination.");
    private static final Key<List<Node.Scalar>> ENTRANTS = Key.of(
            "entrants",
            ValueReaders.list(ValueReaders.NAME),
            "Who takes part. The default is everyone, in file order.");
    private static final Key<Draw> SEEDING = Key.of(
            "seeding",
            ValueReaders.keyword(Draw.class),
            "Neighbours meet (listed), the list is best first (ranked), or it is shuffled (random).");
    public static final Key<Integer> BEST_OF =
            Key.of("best-of", ValueReaders.whole(1, 99), "The odd number of games in a match.");
    private static final Key<Boolean> THIRD_PLACE =
            Key.of("third-place", ValueReaders.YES_OR_NO, "Whether the losers of the semi-finals meet.");

    private static final Key<Boolean> AVOID_REMATCHES = Key.of(
            "avoid-rematches",
            ValueReaders.YES_OR_NO,
            "Whether a double elimination routes losers for fewer rematches.");

    /** The keys of recorded results that only a bracket has. */
    public static final List<Key<?>> OF_BRACKETS =
            List.of(BEST_OF, THIRD_PLACE, AVOID_REMATCHES, MatchKeys.AWAY_GOALS, MatchKeys.FINAL_WITH_LEGS);

    public static final Key<Node> EXPECT = ExpectKey.of(TournamentResult.FACTS);
    public static final Form FORM = form(ENTRANTS);

    public record Rules(Node at, TournamentFormat format, boolean shuffled, List<String> entrants) {
        /** Makes the draw. */
        public Tournament<String> start(Chance chance) {
            return Tournament.start(format, shuffled ? chance.fork("seeding").shuffle(entrants) : entrants);
        }
    }

    private TournamentKeys() {}

    /** The form for a game that has more ways than a list to give its entrants. */
    public static Form form(Key<?> entrants) {
        return form(FORMAT, entrants, TableKeys.OF_GAMES, EXPECT).orBare();
    }

    /** The form for a game that has formats and facts of its own too. */
    public static Form form(Key<?> format, Key<?> entrants, TableKeys table, Key<Node> expect) {
        return Form.of(
                "a tournament",
                format,
                entrants,
                SEEDING,
                BEST_OF,
                THIRD_PLACE,
                AVOID_REMATCHES,
                table.points(),
                table.tiebreaks(),
                expect);
    }

    /** The known is everyone who may enter; it becomes the scope's {@link TournamentResult#ENTRANT}. */
    public static Rules read(Fields tournament, Names known, List<String> byDefault, Scope scope) {
        List<String> entrants =
                tournament.has(ENTRANTS) ? resolve(tournament.list(ENTRANTS), known, scope.faults()) : byDefault;
        return read(tournament, ENTRANTS, entrants, Seeding.LISTED, known, scope);
    }

    /** The entrants of a list, each of whom must be known and listed once. */
    public static List<String> resolve(List<Node.Scalar> listed, Names known, Faults faults) {
        Set<String> named = new LinkedHashSet<>();
        for (Node.Scalar entrant : listed) {
            List<String> members = known.resolveAll(entrant, faults);
            members.stream()
                    .filter(named::contains)
                    .findFirst()
                    .ifPresent(twice -> faults.add(entrant, Fault.DUPLICATE, Words.quote(twice) + " is entered twice"));
            named.addAll(members);
        }
        return List.copyOf(named);
    }

    /** Reads the rest of a {@link #form}, once the game has read its entrants. */
    public static Rules read(
            Fields tournament, Key<?> entrantsKey, List<String> entrants, Seeding usual, Names known, Scope scope) {
        Faults faults = scope.faults();
        TournamentFormat format = format(
                tournament,
                tournament.get(FORMAT).orElse(TournamentFormat.Kind.SINGLE_ELIMINATION),
                usual,
                TableKeys.OF_GAMES,
                faults);
        checkSize(
                tournament.at(tournament.has(entrantsKey) ? entrantsKey : FORMAT),
                entrants.size(),
                () -> Bracket.of(format, entrants.size()),
                faults);
        warnOfByes(entrants, tournament.at(entrantsKey), faults);
        scope.with(TournamentResult.ENTRANT, known)
                .expect("tournament", TournamentResult.FACTS, tournament.get(EXPECT));
        return new Rules(tournament.node(), format, isShuffled(tournament), entrants);
    }

    public static boolean isShuffled(Fields tournament) {
        return tournament.get(SEEDING).equals(Optional.of(Draw.RANDOM));
    }

    /** Has the engine lay out so many entrants, if nothing else is wrong. What it refuses is a fault. */
    public static void checkSize(Node at, int entrants, Supplier<?> layingOut, Faults faults) {
        if (faults.isEmpty()) {
            try {
                Object unused = layingOut.get();
            } catch (IllegalArgumentException e) {
                faults.add(at, entrants < 2 ? Fault.BAD_VALUE : Fault.LIMIT, String.valueOf(e.getMessage()));
            }
        }
    }

    /** Such as Bye, (bye) or BYE 2. */
    public static boolean looksLikeBye(String name) {
        return BYE.matcher(Words.fold(name)).matches();
    }

    public static void warnOfByes(List<String> entrants, Node at, Faults faults) {
        entrants.stream()
                .filter(TournamentKeys::looksLikeBye)
                .forEach(name -> faults.warn(
                        at,
                        Words.quote(name) + " is taken for a real entrant, who must play and gets a place;"
                                + " if it stands for a bye, leave it out, since byes are given automatically"));
    }

    /** The format that a tournament's keys give one kind of bracket. */
    public static TournamentFormat format(
            Fields tournament, TournamentFormat.Kind kind, Seeding usual, TableKeys table, Faults faults) {
        TournamentFormat format = TournamentFormat.of(kind)
                .withSeeding(tournament
                        .get(SEEDING)
                        .map(draw -> draw == Draw.RANKED ? Seeding.RANKED : Seeding.LISTED)
                        .orElse(usual));
        format = changed(format, tournament, BEST_OF, TournamentFormat::withBestOf, faults);
        format = MatchKeys.applyTo(format, tournament, faults);
        format = changed(format, tournament, THIRD_PLACE, TournamentFormat::withThirdPlace, faults);
        format = changed(format, tournament, AVOID_REMATCHES, TournamentFormat::withRematchesAvoided, faults);
        if (kind == TournamentFormat.Kind.ROUND_ROBIN) {
            TournamentFormat withUsualTable = format;
            return faults.attempt(
                            tournament.at(table.tiebreaks()),
                            () -> withUsualTable.withTable(table.read(tournament, TableRules.USUAL)))
                    .orElse(format);
        }
        if (tournament.has(table.tiebreaks())) {
            faults.warn(tournament.keyAt(table.tiebreaks()), "`tiebreaks` has no effect without `format: round-robin`");
        }
        return format.withTable(table.readPoints(tournament, TableRules.USUAL));
    }
}
