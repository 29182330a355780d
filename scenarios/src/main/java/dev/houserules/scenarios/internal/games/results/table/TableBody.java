package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The headings of a table and its games, without titles and repeated headings. */
record TableBody(Headings headings, List<CsvRow> rows) {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");

    /** The named headings are those that the scenario says the table has. */
    static TableBody of(List<CsvRow> written, Predicate<String> isNamedHeading, Predicate<String> isEntrant) {
        int at = named(written, isNamedHeading, isEntrant).orElseGet(() -> widestOfWords(written, isEntrant));
        Optional<CsvRow> header = at < 0 ? Optional.empty() : Optional.of(written.get(at));
        List<String> headings = header.map(TableBody::texts).orElse(List.of());
        List<CsvRow> rows = written.stream()
                .skip(at + 1L)
                .filter(row -> !isTitle(row, isEntrant) && !texts(row).equals(headings))
                .filter(row -> !row.cells().values().stream()
                        .allMatch(cell -> Cells.saysNothing(cell) && !isEntrant.test(cell.text())))
                .map(row -> header.map(row::under).orElse(row))
                .toList();
        return new TableBody(Headings.of(header, rows), rows);
    }

    /** The first of the rows that have the most of the named headings. */
    private static Optional<Integer> named(
            List<CsvRow> rows, Predicate<String> isNamedHeading, Predicate<String> isEntrant) {
        Optional<Integer> best = Optional.empty();
        long most = 0;
        for (int i = 0; i < rows.size(); i++) {
            List<String> texts = texts(rows.get(i));
            long count = texts.stream().filter(isNamedHeading).count();
            if (count > most && texts.size() > 1) {
                most = count;
                best = Optional.of(i);
            } else if (most > 0 || texts.stream().filter(isEntrant).count() > 1) {
                break;
            }
        }
        return best;
    }

    /** The widest row of words above the games, or -1. */
    private static int widestOfWords(List<CsvRow> rows, Predicate<String> isEntrant) {
        int best = -1;
        for (int i = 0; i < rows.size(); i++) {
            CsvRow row = rows.get(i);
            if (isTitle(row, isEntrant)
                    || row.cells().values().stream().allMatch(cell -> Cells.is(Cells.BLANK, cell))) {
                continue;
            }
            boolean isOnlyWords = row.cells().values().stream()
                    .noneMatch(cell -> Cells.holdsScore(cell) || isEntrant.test(cell.text()));
            boolean isBetter = best < 0
                    || (row.cells().size() > rows.get(best).cells().size()
                            && (knownHeadings(row) > 0 || knownHeadings(rows.get(best)) < 2));
            if (!isOnlyWords || !isBetter) {
                break;
            }
            best = i;
        }
        return best >= 0 && isFixture(best, rows, isEntrant) ? -1 : best;
    }

    /** With no entrants to go by, a first game that has no scores looks like headings, but its names come again. */
    private static boolean isFixture(int index, List<CsvRow> rows, Predicate<String> isEntrant) {
        List<String> own = texts(rows.get(index));
        Set<String> names = Set.copyOf(own);
        return knownHeadings(rows.get(index)) == 0
                && rows.stream().flatMap(row -> texts(row).stream()).noneMatch(isEntrant)
                && (own.size() == 2
                        || rows.stream()
                                .skip(index + 1L)
                                .map(TableBody::texts)
                                .anyMatch(other ->
                                        !other.equals(own) && other.stream().anyMatch(names::contains)));
    }

    private static long knownHeadings(CsvRow row) {
        return texts(row).stream().filter(Column::isKnownHeading).count();
    }

    /** A title such as "Round 2". A game written with another separator is not one. */
    private static boolean isTitle(CsvRow row, Predicate<String> isEntrant) {
        if (row.cells().size() > 1) {
            return false;
        }
        List<Node.Scalar> parts = SEPARATOR
                .splitAsStream(row.first().text())
                .map(part -> row.first().with(part.strip()))
                .toList();
        boolean hasScores = parts.stream().anyMatch(Cells::isPair)
                || parts.stream().filter(Cells::isNumber).count() > 1;
        return !(parts.size() > 2 && hasScores) && parts.stream().noneMatch(part -> isEntrant.test(part.text()));
    }

    private static List<String> texts(CsvRow row) {
        return row.cells().values().stream().map(CsvCell::text).toList();
    }
}
