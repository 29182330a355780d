package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.Headings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys of {@code columns}, which says what a table's headings do not. */
final class ColumnKeys {
    static final Key<List<Node.Scalar>> SIDES = Key.of(
            "sides", columns(2, 2, "two columns, as in [home, away]"), "The two columns that name the entrants.");
    static final Key<List<Node.Scalar>> SCORES =
            Key.of("scores", oneOrTwo(), "Two columns in the order of the sides, or one that holds both scores.");
    static final Key<List<Node.Scalar>> SHOOT_OUT = Key.of(
            "shoot-out", oneOrTwo(), "The scores that settle a level game: two columns, or one that holds both.");
    static final Key<List<Node.Scalar>> WINNER =
            Key.of("winner", one(), "The column of the winner's name, or of H, D and A, or of W, D and L.");
    static final Key<List<Node.Scalar>> ROUND = Key.of("round", one(), "The column of the round's number.");
    static final Key<List<Node.Scalar>> DATE = Key.of("date", one(), "The column of the date.");
    private static final List<Key<List<Node.Scalar>>> ALL = List.of(SIDES, SCORES, SHOOT_OUT, WINNER, ROUND, DATE);
    static final Key<Fields> COLUMNS = Key.of(
            "columns",
            Form.of("`columns`", SIDES, SCORES, SHOOT_OUT, WINNER, ROUND, DATE),
            "Which column is which, by heading or by position from 1. With `sides`, no other column is read.");

    private ColumnKeys() {}

    private static ValueReader<List<Node.Scalar>> one() {
        return ValueReaders.TEXT.map(List::of);
    }

    private static ValueReader<List<Node.Scalar>> oneOrTwo() {
        return columns(1, 2, "one column or two");
    }

    private static ValueReader<List<Node.Scalar>> columns(int least, int most, String wanted) {
        ValueReader<List<Node.Scalar>> list = ValueReaders.list(ValueReaders.TEXT);
        return ValueReader.of(
                () -> {
                    Map<String, Object> array = Schemas.with(list.schema(), "minItems", least, "maxItems", most);
                    return least == 1 ? Schemas.anyOf(Schemas.text(), array) : array;
                },
                (node, what, faults) -> {
                    int count =
                            node instanceof Node.Sequence items ? items.items().size() : 1;
                    return count < least || count > most
                            ? faults.refuse(node, Fault.BAD_VALUE, node.calledAs(what) + " must be " + wanted)
                            : (node instanceof Node.Sequence ? list : one()).read(node, what, faults);
                });
    }

    /** Every column that is named. */
    static List<Node.Scalar> names(Fields columns) {
        return ALL.stream().flatMap(key -> columns.list(key).stream()).toList();
    }

    /** The columns, counting from 0, of each key that is there. Empty after a fault. */
    static Optional<Map<Key<?>, List<Integer>>> find(Fields columns, Headings headings, Faults faults) {
        Map<Key<?>, List<Integer>> found = new HashMap<>();
        Map<Integer, Key<?>> taken = new HashMap<>();
        boolean isWhole = true;
        for (Key<List<Node.Scalar>> key : ALL) {
            isWhole &= columns.has(key) == columns.get(key).isPresent();
            for (Node.Scalar name : columns.list(key)) {
                Optional<Integer> column = headings.find(name, faults);
                Key<?> other =
                        column.map(index -> taken.putIfAbsent(index, key)).orElse(null);
                // A column of winners may be one of the sides, and one of dates may number the rounds.
                if (other != null
                        && !(other.equals(SIDES) && key.equals(WINNER))
                        && !(other.equals(ROUND) && key.equals(DATE))) {
                    column = faults.refuse(name, Fault.DUPLICATE, "column " + name.shown() + " is already in " + other);
                }
                column.ifPresent(index ->
                        found.computeIfAbsent(key, unseen -> new ArrayList<>()).add(index));
                isWhole &= column.isPresent();
            }
        }
        return isWhole ? Optional.of(found) : Optional.empty();
    }
}
