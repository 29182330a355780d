package dev.houserules.scenarios.internal.games.results;

import dev.houserules.scenarios.internal.check.ExpectKey;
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
import java.util.List;
import java.util.Optional;

/** The keys of an entry of {@code results}. */
final class EntryKeys {
    private static final Key<List<Node.Scalar>> SIDES =
            Key.of("sides", pair(ValueReaders.NAME, "two names, as in [Ana, Bo]"), "Who played, in either order.");
    private static final Key<List<Integer>> SCORES = Key.of(
            "scores",
            pair(Entry.SCORE, "two scores, as in [2, 1]"),
            "The scores of one game, in the order of the sides. Equal scores are a draw, unless there is a winner.");
    private static final Key<Node.Scalar> WINNER = Key.of(
            "winner",
            ValueReaders.NAME,
            "Who won a game that has no scores, or equal ones, or a shoot-out after two legs.");
    private static final Key<Node.Scalar> FORFEIT = Key.of(
            "forfeit", ValueReaders.NAME, "The side that gives up this whole match, and stays in for any others.");
    private static final Key<Node.Scalar> WITHDRAW =
            Key.of("withdraw", ValueReaders.NAME, "An entrant who leaves, and so loses every unfinished match.");
    static final Key<Node> EXPECT = ExpectKey.of(ResultsReplay.OF_ENTRY);
    static final Form FORM = Form.of("a result", SIDES, SCORES, WINNER, FORFEIT, WITHDRAW, EXPECT);

    private EntryKeys() {}

    static Optional<Entry> read(Fields entry, boolean hasLegs, Names entrants, Faults faults) {
        int before = faults.count();
        entry.exactlyOne(List.of(SIDES, WITHDRAW), faults);
        if (entry.has(SIDES)) {
            entry.requireAny(List.of(SCORES, WINNER, FORFEIT), faults);
        }
        entry.atMostOne(List.of(SCORES, FORFEIT, WITHDRAW), faults);
        entry.atMostOne(List.of(WINNER, FORFEIT, WITHDRAW), faults);
        if (faults.count() > before) {
            return Optional.empty();
        }
        if (entry.has(WITHDRAW)) {
            return entry.get(WITHDRAW)
                    .flatMap(name -> entrants.resolve(name, faults))
                    .map(name -> new Entry.Withdrawal(entry.node(), List.of(name)));
        }
        return entry.get(SIDES)
                .flatMap(sides -> Entry.sides(sides.get(0), sides.get(1), entrants, faults))
                .flatMap(sides -> entry.has(FORFEIT)
                        ? entry.get(FORFEIT)
                                .flatMap(name -> Entry.sideNamed(name, sides, entrants, faults))
                                .map(side ->
                                        new Entry.Forfeit(entry.node(), List.of(sides.get(side), sides.get(1 - side))))
                        : Entry.Game.of(
                                entry.node(), sides, entry.list(SCORES), entry.get(WINNER), hasLegs, entrants, faults));
    }

    private static <T> ValueReader<List<T>> pair(ValueReader<T> item, String wanted) {
        ValueReader<List<T>> list = ValueReaders.list(item);
        return ValueReader.of(
                () -> Schemas.with(list.schema(), "minItems", 2, "maxItems", 2),
                (node, what, faults) ->
                        node instanceof Node.Sequence given && given.items().size() == 2
                                ? list.read(node, what, faults).filter(both -> both.size() == 2)
                                : faults.refuse(node, Fault.BAD_VALUE, node.calledAs(what) + " must be " + wanted));
    }
}
