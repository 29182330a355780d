package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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

    /** The rows that may count once merged cells are filled in: all but those that plainly have another value. */
    List<CsvRow> mayKeep(Headings headings, List<CsvRow> rows) {
        if (file.where().isEmpty()) {
            return rows;
        }
        List<Integer> columns = columns(headings, new Faults());
        Set<Integer> kept = file.keep(rows, headings, new Faults()).orElse(List.of()).stream()
                .map(CsvRow::number)
                .collect(Collectors.toSet());
        return rows.stream()
                .filter(row -> kept.contains(row.number())
                        || columns.stream()
                                .anyMatch(column -> row.cell(column)
                                        .filter(cell -> !MergedCells.isDitto(cell))
                                        .isEmpty()))
                .toList();
    }

    private List<Integer> columns(Headings headings, Faults found) {
        return file.columns().stream()
                .flatMap(name -> headings.find(name, found).stream())
                .toList();
    }

    /** The rows of one block that count. */
    List<CsvRow> keep(Headings headings, List<CsvRow> rows) {
        if (file.where().isEmpty()) {
            return rows;
        }
        List<Integer> columns = columns(headings, faults);
        if (columns.size() < file.where().size()) {
            return List.of();
        }
        firstHeadings = firstHeadings.or(() -> Optional.of(headings));
        offered.addAll(rows);
        List<CsvRow> kept = file.keep(rows, headings, new Faults()).orElse(List.of());
        Set<Integer> numbers = kept.stream().map(CsvRow::number).collect(Collectors.toSet());
        rows.stream()
                .filter(row ->
                        !numbers.contains(row.number()) && !row.cells().keySet().containsAll(columns))
                .findFirst()
                .ifPresent(row -> faults.warnOnce(
                        row.first(),
                        "rows such as this one are left out, since a cell that `where` looks at is empty"));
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
