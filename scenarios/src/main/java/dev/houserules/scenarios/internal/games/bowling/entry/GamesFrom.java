package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ScoreColumnKeys;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import java.util.List;

/** The value of {@code games-from}. */
public final class GamesFrom {
    public static final ValueReader<Fields> TABLE = TableFile.reader("`games-from`", ScoreColumnKeys.COLUMNS);

    /** One table, or a list of them. */
    static final ValueReader<List<Fields>> TABLES = ValueReaders.oneOrList(TABLE);

    private GamesFrom() {}
}
