package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;

/** The value of {@code games-from}. */
public final class GamesFrom {
    public static final ValueReader<Fields> TABLE = TableFile.reader("`games-from`");

    /** One table, or a list of them. */
    static final ValueReader<List<Fields>> TABLES = ValueReader.of(
            () -> Schemas.anyOf(TABLE.schema(), Schemas.array(TABLE.schema())),
            (node, what, faults) -> node instanceof Node.Sequence
                    ? ValueReaders.list(TABLE).read(node, what, faults)
                    : TABLE.read(node, what, faults).map(List::of));

    private GamesFrom() {}
}
