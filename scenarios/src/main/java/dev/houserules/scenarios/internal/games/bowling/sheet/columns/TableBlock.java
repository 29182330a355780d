package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A header, and the rows below it up to the next header. */
public record TableBlock(CsvRow header, Map<Integer, Heading> headings, List<CsvRow> rows) {
    private static final int MOST_TITLE_ROWS = 10;

    /** What a score or a game's balls are written with. */
    private static final Pattern VALUE = Pattern.compile("[\\dXxFf/.,;&|()\\[\\]\\s_–—-]+");

    /** Parts a table at its headers. It gives no blocks if there is no header. */
    public static List<TableBlock> split(List<CsvRow> table, NamedHeaders headers, Faults faults) {
        List<TableBlock> blocks = new ArrayList<>();
        List<CsvRow> above = new ArrayList<>();
        TableBlock current = headers.headerless().orElse(null);
        if (current != null) {
            blocks.add(current);
        }
        for (CsvRow row : table) {
            TableBlock next = headers.blockStartedBy(row, current).orElse(null);
            if (next != null) {
                if (current != null) {
                    current.dropTitleOfNext();
                }
                blocks.add(next);
                current = next;
            } else if (current == null) {
                above.add(row);
            } else if (!isBlank(current.header)) {
                current.rows.add(row.under(current.header));
            } else if (!current.rows.isEmpty() || row.cells().size() > 1 || current.holdsScores(row)) {
                // With no header, lone words at the top are a title.
                current.rows.add(row);
            }
        }
        if (blocks.stream().anyMatch(block -> !block.isTitle())) {
            blocks.removeIf(TableBlock::isTitle);
        } else if (blocks.size() > 1) {
            blocks.subList(0, blocks.size() - 1).clear();
        }
        if (!blocks.isEmpty()) {
            above.stream()
                    .filter(blocks.get(0)::looksLikeOneOfItsRows)
                    .findFirst()
                    .ifPresent(row -> faults.warn(
                            row.first(), "ignoring the scores above the headings; move them below to count them"));
        }
        return blocks;
    }

    /** For a table in which no row is plainly a header: the block under the first row that has anything like a heading. */
    public static Optional<TableBlock> likeliest(List<CsvRow> table, NamedHeaders headers) {
        return table.stream()
                .limit(MOST_TITLE_ROWS)
                .filter(row -> row.cells().values().stream().anyMatch(cell -> Heading.likeness(cell.text()) > 0))
                .findFirst()
                .map(header -> {
                    TableBlock block = headers.under(header);
                    table.stream()
                            .filter(row -> row.number() > header.number())
                            .forEachOrdered(row -> block.rows.add(row.under(header)));
                    return block;
                });
    }

    /** The likeliest header of a table in which no heading is known. */
    public static CsvRow widestAtTop(List<CsvRow> table) {
        return Collections.max(
                table.subList(0, Math.min(table.size(), MOST_TITLE_ROWS)),
                Comparator.comparingInt(row -> row.cells().size()));
    }

    /** Stands in for the header of a table that has none: a row 0 of empty headings. */
    static CsvRow blankHeader(CsvCell at, int width) {
        CsvRow header = new CsvRow(0, new TreeMap<>());
        CsvCell blank = new CsvCell(at, "", 0, 1, null);
        IntStream.range(0, width).forEach(column -> header.cells().put(column, blank));
        return header;
    }

    public static boolean isBlank(CsvRow header) {
        return header.number() == 0;
    }

    public boolean holdsGames(int column) {
        Heading heading = headings.get(column);
        return heading != null && heading.role().holdsGames();
    }

    public boolean holdsGames() {
        return headings.keySet().stream().anyMatch(this::holdsGames);
    }

    public boolean holdsScores(CsvRow row) {
        return row.cells().entrySet().stream()
                        .anyMatch(cell -> holdsGames(cell.getKey())
                                && isValue(cell.getValue().text()))
                || holdsStandInScores(row);
    }

    /** A blind's {@code b140} looks like the heading of a ball, but a header would begin with {@code b1} or {@code 1a}. */
    private boolean holdsStandInScores(CsvRow row) {
        return row.cells().entrySet().stream()
                        .anyMatch(cell -> holdsWholeGames(cell.getKey()) && standInPins(cell.getValue()) > 1)
                && row.cells().values().stream().noneMatch(cell -> standInPins(cell) == 1);
    }

    private boolean holdsWholeGames(int column) {
        Heading heading = headings.get(column);
        return heading != null && (heading.role() == Role.GAME || heading.role() == Role.SCORE);
    }

    /** The score of a blind or a vacancy, or 0 for any other cell. */
    private static int standInPins(CsvCell cell) {
        ScoreCell score = ScoreCell.of(cell);
        return score.kind() == ScoreCell.Kind.BOWLED ? 0 : score.count();
    }

    static boolean isValue(String text) {
        return VALUE.matcher(text).matches() && Heading.likeness(text) == 0;
    }

    private boolean looksLikeOneOfItsRows(CsvRow row) {
        return row.cells().size() > 1
                && headings.keySet().stream()
                        .filter(this::holdsGames)
                        .limit(3)
                        .allMatch(column ->
                                row.cell(column).flatMap(ScoreCell::number).isPresent())
                && holdsScores(row)
                && Heading.likeness(row.first().text()) == 0;
    }

    /** A header with no rows is a title, and so is one word such as `Scores` with no score under it. */
    boolean isTitle() {
        return rows.isEmpty()
                || (headings.size() == 1
                        && holdsGames()
                        && rows.size() <= MOST_TITLE_ROWS
                        && rows.stream().noneMatch(this::holdsScores)
                        && headings.values().stream()
                                .noneMatch(heading -> heading.role().isNotation()));
    }

    /** Words alone, between an empty row and the next header, are the next block's title and not an absent bowler. */
    private void dropTitleOfNext() {
        for (int from = rows.size() - 1; from > 0 && isWordsAlone(rows.get(from)); from--) {
            if (rows.get(from).number() > rows.get(from - 1).number() + 1
                    || Heading.of(rows.get(from).first().text()).isPresent()) {
                rows.subList(from, rows.size()).clear();
                return;
            }
        }
    }

    private boolean isWordsAlone(CsvRow row) {
        return row.cells().size() == 1 && !holdsScores(row) && headings.size() > 1;
    }

    /** The header's words by column, which blocks that are read alike have in common. */
    public Map<Integer, String> wording() {
        return Map.copyOf(Maps.transformValues(header.cells(), cell -> Words.fold(cell.text())));
    }

    /** Whether the block may hold games under headings that we do not know, so that it must not be skipped. */
    public boolean mayHideGames() {
        return header.cells().values().stream()
                        .map(CsvCell::text)
                        .anyMatch(text -> Heading.likeness(text) == Heading.NEAR_MISS
                                || HeadingWords.of(text).numbers().contains(1))
                || rows.stream()
                        .anyMatch(row -> row.cells().lastKey() > header.cells().lastKey()
                                && row.cells().size() > 2
                                && ScoreCell.number(row.last()).isPresent());
    }

    /** The columns as the headings alone claim them. A `name` is taken for the player's if nothing else is. */
    public Columns claimed() {
        Columns columns = new Columns(headings);
        return columns.namesPlayers()
                ? columns
                : new Columns(Maps.transformValues(
                        headings, heading -> heading.role() == Role.NAME ? heading.as(Role.PLAYER) : heading));
    }
}
