package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Applies {@code where} to a sheet of several blocks, of which some may keep no rows. */
final class RowFilter {
    private final TableFile file;
    private final Faults faults;
    private final List<CsvRow> offered = new ArrayList<>();
    private Optional<Headings> firstHeadings = Optional.empty();
    private boolean hasKeptAny;

    RowFilter(TableFile file, Faults faults) {
        this.file = file;
        this.faults = faults;
    }

    /** The rows of one block that count. */
    List<CsvRow> keep(Optional<CsvRow> header, List<CsvRow> rows) {
        if (file.where().isEmpty()) {
            return rows;
        }
        Headings headings = Headings.of(header, rows);
        if (!file.columns().stream()
                .allMatch(name -> headings.find(name, faults).isPresent())) {
            return List.of();
        }
        firstHeadings = firstHeadings.or(() -> Optional.of(headings));
        offered.addAll(rows);
        List<CsvRow> kept = file.keep(rows, headings, new Faults()).orElse(List.of());
        hasKeptAny |= !kept.isEmpty();
        return kept;
    }

    /** Call it after the last block. */
    void refuseIfNoneKept() {
        if (!hasKeptAny) {
            firstHeadings.ifPresent(headings -> file.keep(offered, headings, faults));
        }
    }
}
