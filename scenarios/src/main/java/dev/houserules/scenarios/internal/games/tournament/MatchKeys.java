package dev.houserules.scenarios.internal.games.tournament;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;
import java.util.function.BiFunction;

/** The keys of {@code tournament} for two legs, and for a final with rules of its own. */
public final class MatchKeys {
    public static final Key<Integer> LEGS = Key.of(
            "legs",
            ValueReaders.whole(1, 100),
            "How often each pair meets in a league. In an elimination, 2 decides a match by the sum of two games.");
    static final Key<Boolean> AWAY_GOALS = Key.of(
            "away-goals",
            ValueReaders.YES_OR_NO,
            "Whether level sums over two legs go to whoever scored more as the side listed second.");

    private static final Key<Integer> FINAL_BEST_OF =
            Key.of("best-of", ValueReaders.whole(1, 99), "The odd number of games in the final.");
    private static final Key<Integer> FINAL_LEGS =
            Key.of("legs", ValueReaders.whole(1, 2), "Whether the final is one game, or the sum of two.");
    private static final Key<Boolean> RESET = Key.of(
            "reset",
            ValueReaders.YES_OR_NO,
            "Whether a double elimination's final is played again if its unbeaten side loses. The default is true.");
    private static final Form FINAL_FORM = Form.of("`final`", FINAL_BEST_OF, RESET);
    private static final String FINAL_HELP = "Other rules for the final, and for the match for third place.";

    /** For duels and bowling. */
    public static final Key<Fields> FINAL = Key.of("final", FINAL_FORM, FINAL_HELP);

    static final Key<Fields> FINAL_WITH_LEGS = Key.of("final", FINAL_FORM.plus("`final`", FINAL_LEGS), FINAL_HELP);

    private MatchKeys() {}

    /** A form for recorded results, which alone can have legs. */
    public static Form withLegs(Form tournament) {
        return tournament.plus("a tournament", LEGS, AWAY_GOALS, FINAL_WITH_LEGS);
    }

    /** The format with whichever of these keys the tournament's form has. */
    static TournamentFormat applyTo(TournamentFormat usual, Fields tournament, Faults faults) {
        if (!tournament.allows(FINAL_WITH_LEGS)) {
            return tournament
                    .get(FINAL)
                    .map(last -> withFinal(usual, last, faults))
                    .orElse(usual);
        }
        int before = faults.count();
        TournamentFormat format = changed(usual, tournament, LEGS, TournamentFormat::withLegs, faults);
        format = changed(format, tournament, AWAY_GOALS, TournamentFormat::withAwayGoals, faults);
        Optional<Fields> last = tournament.get(FINAL_WITH_LEGS);
        if (last.isPresent()) {
            format = withFinalLegs(withFinal(format, last.get(), faults), last.get(), faults);
        }
        if (format.hasAwayGoals() && format.legs() == 1 && format.finalLegs() == 1 && faults.count() == before) {
            faults.warn(tournament.keyAt(AWAY_GOALS), "`away-goals` has no effect without `legs: 2`");
        }
        return format;
    }

    /** Whether any match of recorded results is given two legs. */
    public static boolean hasLegs(Fields tournament) {
        return tournament.get(LEGS).orElse(1) > 1
                || tournament
                                .get(FINAL_WITH_LEGS)
                                .flatMap(last -> last.get(FINAL_LEGS))
                                .orElse(1)
                        > 1;
    }

    /** Where the final of duels or bowling is made longer than one game, if it is. */
    public static Optional<Node> longerFinal(Fields tournament) {
        return tournament
                .get(FINAL)
                .filter(last -> last.get(FINAL_BEST_OF).orElse(1) > 1)
                .map(last -> last.keyAt(FINAL_BEST_OF));
    }

    private static TournamentFormat withFinal(TournamentFormat usual, Fields last, Faults faults) {
        TournamentFormat format = changed(usual, last, FINAL_BEST_OF, TournamentFormat::withFinalBestOf, faults);
        return changed(format, last, RESET, TournamentFormat::withReset, faults);
    }

    private static TournamentFormat withFinalLegs(TournamentFormat format, Fields last, Faults faults) {
        if (last.get(FINAL_BEST_OF).orElse(1) == 1) {
            return changed(format, last, FINAL_LEGS, TournamentFormat::withFinalLegs, faults);
        }
        if (last.get(FINAL_LEGS).orElse(1) > 1) {
            faults.add(last.at(FINAL_LEGS), Fault.BAD_VALUE, "the final cannot be both two legs and a best-of");
        }
        return format;
    }

    /** The format with one key applied, if it is there. What the format refuses is a fault at that key. */
    static <T> TournamentFormat changed(
            TournamentFormat format,
            Fields fields,
            Key<T> key,
            BiFunction<TournamentFormat, T, TournamentFormat> change,
            Faults faults) {
        return fields.get(key)
                .flatMap(value -> faults.attempt(fields.at(key), () -> change.apply(format, value)))
                .orElse(format);
    }
}
