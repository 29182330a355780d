package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.stream.Stream;

/** The keys of {@code columns}, which says what a table's headings do not. */
public final class ScoreColumnKeys {
    /** A key, and the role that it gives to its columns. */
    record RoleKey(Role role, Key<List<Node.Scalar>> key) {}

    private static final ValueReader<List<Node.Scalar>> ONE = ValueReaders.TEXT.map(List::of);
    private static final ValueReader<List<Node.Scalar>> SEVERAL = ValueReader.of(
            () -> Schemas.anyOf(Schemas.text(), Schemas.array(Schemas.text())),
            (node, what, faults) -> (node instanceof Node.Sequence ? ValueReaders.list(ValueReaders.TEXT) : ONE)
                    .read(node, what, faults));

    static final List<RoleKey> ROLES = List.of(
            one(Role.PLAYER, "player", "The column of the bowler's name."),
            one(Role.TEAM, "team", "The column of the bowler's team."),
            one(Role.WEEK, "week", "The column of the week."),
            one(Role.DATE, "date", "The column of the date."),
            one(Role.LANE, "lane", "The column of the lane, or of the pair of lanes."),
            one(Role.OPPONENT, "opponent", "The column of the opposing team."),
            one(Role.AVERAGE, "average", "The column of the average that the handicap comes from."),
            one(Role.ROLLS, "rolls", "The column of a whole game, as rolls."),
            one(Role.MARKS, "marks", "The column of a whole game, as marks."),
            one(Role.LEAVES, "leaves", "The column of a whole game, as leaves."),
            new RoleKey(Role.GAME, Key.of("games", SEVERAL, "The columns of the scores of game 1, game 2 and so on.")),
            one(Role.SCORE, "total", "The column of the score, in a table with one game in each row."),
            one(Role.SERIES, "series", "The column of the sum of the row's games, which is checked."));

    static final Key<List<Node.Scalar>> IGNORE = Key.of("ignore", SEVERAL, "The columns to pass over.");

    public static final Key<Fields> COLUMNS = Key.of(
            "columns",
            Form.of(
                    "`columns`",
                    Stream.concat(ROLES.stream().map(RoleKey::key), Stream.of(IGNORE))
                            .toArray(Key<?>[]::new)),
            "Which column is which, by heading or by position from 1. The others are recognised by their headings.");

    private ScoreColumnKeys() {}

    private static RoleKey one(Role role, String name, String help) {
        return new RoleKey(role, Key.of(name, ONE, help));
    }
}
