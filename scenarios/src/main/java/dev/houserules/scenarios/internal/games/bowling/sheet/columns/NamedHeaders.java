package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a table's headers with the help of the columns that the scenario names, which may be all that we know of them. */
public final class NamedHeaders {
    private final NamedColumns named;
    private final Set<String> wanted;
    private final int width;

    /** The header that the names point to, which later ones may repeat. */
    private final Optional<TableBlock> first;

    public NamedHeaders(NamedColumns named, List<CsvRow> table) {
        this.named = named;
        this.wanted = named.headings();
        this.width = Headings.of(Optional.empty(), table).width();
        this.first = named.isEmpty() || table.isEmpty()
                ? Optional.empty()
                : byHeadings(table).or(() -> byPositions(table)).map(this::under);
    }

    /** Where the named columns are under a header. */
    NamedColumns.Found find(CsvRow header, Faults faults) {
        return named.find(headingsOf(header), faults);
    }

    /** The last column that the scenario names, which need not have a heading. */
    public int lastNamed(CsvRow header) {
        NamedColumns.Found found = find(header, new Faults());
        return Stream.of(found.roles().keySet(), found.ignored(), found.filtered())
                .flatMap(Set::stream)
                .reduce(0, Math::max);
    }

    /** A header's headings, for finding a column that the scenario names. */
    public Headings headingsOf(CsvRow header) {
        return new Headings(Optional.of(header).filter(row -> !TableBlock.isBlank(row)), width);
    }

    /** The block that holds the rows from the top, if the table has no header. */
    Optional<TableBlock> headerless() {
        return first.filter(block -> TableBlock.isBlank(block.header())).map(block -> under(block.header()));
    }

    /** The block that a row starts, if it is a header. */
    Optional<TableBlock> blockStartedBy(CsvRow row, @Nullable TableBlock current) {
        if (first.isPresent() && isLike(first.get(), row, current)) {
            return Optional.of(under(row));
        }
        // A position means nothing in a list of bowlers or of standings that shares the sheet.
        return HeaderRows.blockStartedBy(row, current)
                .map(block -> !named.isEmpty() && (first.isEmpty() || block.holdsGames()) ? under(row) : block);
    }

    /** A block with no rows yet. */
    TableBlock under(CsvRow header) {
        NamedColumns.Found found = find(header, new Faults());
        TableBlock block = HeaderRows.under(header, found.roles());
        block.headings().keySet().removeAll(found.ignored());
        return block;
    }

    private boolean isLike(TableBlock model, CsvRow row, @Nullable TableBlock current) {
        if (row.number() == model.header().number()) {
            return true;
        }
        List<Integer> games =
                model.headings().keySet().stream().filter(model::holdsGames).toList();
        if (current != null
                && current.holdsScores(row)
                && !games.stream().allMatch(column -> repeats(model.header(), row, column))) {
            return false;
        }
        return wanted.isEmpty()
                ? !games.isEmpty() && games.stream().allMatch(column -> repeats(model.header(), row, column))
                : wantedIn(row) == wanted.size();
    }

    private static boolean repeats(CsvRow header, CsvRow row, int column) {
        Optional<String> heading = header.cell(column).map(cell -> Words.fold(cell.text()));
        return heading.isPresent() && heading.equals(row.cell(column).map(cell -> Words.fold(cell.text())));
    }

    private long wantedIn(CsvRow row) {
        return row.cells().values().stream()
                .map(cell -> Words.fold(cell.text()))
                .filter(wanted::contains)
                .distinct()
                .count();
    }

    /** The first row with the most of the named headings. A title may have one of them, but has nothing else. */
    private Optional<CsvRow> byHeadings(List<CsvRow> table) {
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        CsvRow best = Collections.max(
                table,
                Comparator.comparingLong(this::wantedIn)
                        .thenComparing(row -> row.cells().size() > 1));
        // With none of them anywhere, the likeliest header lets the fault suggest what was meant.
        return Optional.of(wantedIn(best) > 0 ? best : TableBlock.widestAtTop(table));
    }

    /** The last row of headings above the first score. Empty if the positions do not say where the scores are. */
    private Optional<CsvRow> byPositions(List<CsvRow> table) {
        Faults slips = new Faults();
        Map<Integer, Heading> roles = named.withoutWhere()
                .find(new Headings(Optional.empty(), width), slips)
                .roles();
        if (!slips.isEmpty()) {
            // Under any header, they are found again and reported.
            return Optional.of(TableBlock.widestAtTop(table));
        }
        Map<Integer, Heading> games =
                Maps.filterValues(roles, heading -> heading.role().holdsGames());
        if (games.isEmpty()) {
            return Optional.empty();
        }
        CsvRow header = TableBlock.blankHeader(table.get(0).first(), width);
        for (CsvRow row : table) {
            if (HeaderRows.countsColumns(row)) {
                return Optional.of(row);
            }
            if (games.entrySet().stream()
                    .anyMatch(game -> row.cell(game.getKey())
                            .filter(cell -> isGame(cell, game.getValue().role()))
                            .isPresent())) {
                break;
            }
            if (isHeadings(row, games.keySet())) {
                header = row;
            }
        }
        return Optional.of(header);
    }

    /** A mistyped score such as {@code 15O} counts too, so that its row is refused and not lost as a header. */
    private static boolean isGame(CsvCell cell, Role role) {
        return role.isNotation()
                ? TableBlock.isValue(cell.text())
                : ScoreCell.number(cell).isPresent() || cell.text().matches("\\d{2,3}\\D?|\\d\\p{L}\\d");
    }

    /** Tells headings from a title, and from a bowler who bowled no game. */
    private boolean isHeadings(CsvRow row, Set<Integer> games) {
        if (row.cells().size() == 1 && width > 1) {
            return Heading.of(row.first().text())
                    .filter(heading -> heading.role() == Role.PLAYER || heading.role() == Role.NAME)
                    .isPresent();
        }
        List<ScoreCell> scores = RowScores.of(row, games).scores();
        // `A, B` and `B1, B2` could be blinds, but a row of blinds would repeat one word or give real scores.
        boolean areLettered = scores.stream()
                        .filter(score -> score.kind() != ScoreCell.Kind.NOT_BOWLED && score.count() <= games.size())
                        .map(score -> score.cell().text())
                        .distinct()
                        .count()
                == Math.max(2, games.size());
        return areLettered
                || scores.stream().anyMatch(score -> score.kind() == ScoreCell.Kind.BOWLED)
                || row.cells().entrySet().stream()
                        .anyMatch(cell -> !games.contains(cell.getKey())
                                && Heading.likeness(cell.getValue().text()) == Heading.KNOWN);
    }
}
