package dev.houserules.scenarios.internal.games.tournament;

import static dev.houserules.scenarios.internal.games.tournament.MatchKeys.changed;

import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Tiebreak;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    private static final ValueReader<Double> POINTS_VALUE = ValueReader.of(
            () -> Schemas.type("number"),
            (node, what, faults) -> ValueReaders.number(node, what, faults).map(BigDecimal::doubleValue));
    private static final Key<Double> WIN = Key.of("win", POINTS_VALUE, "Points for a win. The default is 1.");
    private static final Key<Double> DRAW = Key.of("draw", POINTS_VALUE, "Points for a draw. The default is 0.5.");
    private static final Key<Double> LOSS = Key.of("loss", POINTS_VALUE, "Points for a loss. The default is 0.");
    private static final Key<Fields> POINTS =
            Key.of("points", Form.of("`points`", WIN, DRAW, LOSS), "What a match is worth in the table.");
    private static final Key<List<Tiebreak>> TIEBREAKS = Key.of(
            "tiebreaks",
            ValueReaders.list(ValueReaders.keyword(Tiebreak.class)),
            "How a round robin orders those level on points. The default is [head-to-head].");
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
        return Form.of(
                        "a tournament",
                        FORMAT,
                        entrants,
                        SEEDING,
                        BEST_OF,
                        THIRD_PLACE,
                        AVOID_REMATCHES,
                        POINTS,
                        TIEBREAKS,
                        EXPECT)
                .orBare();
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
        Draw draw = tournament.get(SEEDING).orElse(usual == Seeding.RANKED ? Draw.RANKED : Draw.LISTED);
        TournamentFormat format = format(tournament, draw == Draw.RANKED ? Seeding.RANKED : Seeding.LISTED, faults);
        if (faults.isEmpty()) {
            try {
                Bracket.of(format, entrants.size());
            } catch (IllegalArgumentException e) {
                faults.add(
                        tournament.at(tournament.has(entrantsKey) ? entrantsKey : FORMAT),
                        entrants.size() < 2 ? Fault.BAD_VALUE : Fault.LIMIT,
                        String.valueOf(e.getMessage()));
            }
        }
        entrants.stream()
                .filter(name -> BYE.matcher(Words.fold(name)).matches())
                .forEach(name -> faults.warn(
                        tournament.at(entrantsKey),
                        Words.quote(name) + " is taken for a real entrant, who must play and gets a place;"
                                + " if it stands for a bye, leave it out, since byes are given automatically"));
        scope.with(TournamentResult.ENTRANT, known)
                .expect("tournament", TournamentResult.FACTS, tournament.get(EXPECT));
        return new Rules(tournament.node(), format, draw == Draw.RANDOM, entrants);
    }

    private static TournamentFormat format(Fields tournament, Seeding seeding, Faults faults) {
        TournamentFormat format = TournamentFormat.of(
                        tournament.get(FORMAT).orElse(TournamentFormat.Kind.SINGLE_ELIMINATION))
                .withSeeding(seeding);
        format = changed(format, tournament, BEST_OF, TournamentFormat::withBestOf, faults);
        format = MatchKeys.applyTo(format, tournament, faults);
        format = changed(format, tournament, THIRD_PLACE, TournamentFormat::withThirdPlace, faults);
        format = changed(format, tournament, AVOID_REMATCHES, TournamentFormat::withRematchesAvoided, faults);
        format = changed(
                format,
                tournament,
                POINTS,
                (usual, points) -> usual.withPoints(
                        points.get(WIN).orElse(usual.winPoints()),
                        points.get(DRAW).orElse(usual.drawPoints()),
                        points.get(LOSS).orElse(usual.lossPoints())),
                faults);
        if (format.kind() == TournamentFormat.Kind.ROUND_ROBIN) {
            return changed(
                    format,
                    tournament,
                    TIEBREAKS,
                    (usual, tiebreaks) -> usual.withTiebreaks(tiebreaks.toArray(Tiebreak[]::new)),
                    faults);
        }
        if (tournament.has(TIEBREAKS)) {
            faults.warn(tournament.keyAt(TIEBREAKS), "`tiebreaks` has no effect without `format: round-robin`");
        }
        return format;
    }
}
