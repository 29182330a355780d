package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.base.Joiner;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import java.io.File;
import java.util.List;

/** Shows how the columns of each table were understood, on a page that has room for everything. */
final class ColumnsReport {
    private ColumnsReport() {}

    static void describe(List<TableLayout> layouts, Page page) {
        if (!page.isUnlimited()) {
            return;
        }
        for (TableLayout layout : layouts) {
            List<Integer> rows = layout.headerRows();
            page.heading("Columns of " + layout.file().substring(layout.file().lastIndexOf(File.separatorChar) + 1));
            page.paragraph(
                    rows.isEmpty()
                            ? "There is no header."
                            : "The header is in " + (rows.size() == 1 ? "row " : "rows ")
                                    + Joiner.on(", ").join(rows) + ".");
            page.add(Table.of(
                    layout.columns(),
                    column -> List.of(column.position(), column.heading(), column.meaning()),
                    "Column",
                    "Heading",
                    "Read as"));
        }
    }
}
