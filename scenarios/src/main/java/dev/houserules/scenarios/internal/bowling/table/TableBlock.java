package dev.houserules.scenarios.internal.bowling.table;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.CsvCell;
import dev.houserules.scenarios.internal.read.CsvRow;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A header, and the rows below it up to the next header. */
record TableBlock(CsvRow header, Map<Integer, Heading> headings, List<CsvRow> rows) {
    private static final int MOST_TITLE_ROWS = 10;

    /** What a score or a game's balls are written with. */
    private static final Pattern VALUE = Pattern.compile("[\\dXxFf/.,;&|()\\[\\]\\s_–—-]+");

    private static final Pattern WEEK_TITLE = Pattern.compile("week #( .*)?");

    /** Parts a table at its headers. It gives no blocks if there is no header. */
    static List<TableBlock> split(List<CsvRow> table, Faults faults) {
        List<TableBlock> blocks = new ArrayList<>();
        List<CsvRow> above = new ArrayList<>();
        TableBlock current = null;
        for (CsvRow row : table) {
            TableBlock next = current != null && current.holdsScores(row) && !hasPlayerAndNumbers(row)
                    ? null
                    : startedBy(row, current);
            if (next != null) {
                if (current != null) {
                    current.dropTitleOfNext();
                }
                blocks.add(next);
                current = next;
            } else if (current == null) {
                above.add(row);
            } else {
                current.rows.add(row.under(current.header));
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
        blocks.forEach(block -> block.rows.removeIf(row -> isWeekTitle(row, block, faults)));
        return blocks;
    }

    private static @Nullable TableBlock startedBy(CsvRow row, @Nullable TableBlock current) {
        Map<Integer, Heading> headings = new TreeMap<>();
        int likeness = 0;
        int numbers = 0;
        Map<Integer, Heading> counted = hasPlayerAndNumbers(row) ? countedColumns(row) : Map.of();
        for (Map.Entry<Integer, CsvCell> cell : row.cells().entrySet()) {
            String text = cell.getValue().text();
            likeness += Heading.likeness(text);
            if (ValueReaders.decimal(text).isPresent()) {
                numbers++;
            } else {
                Heading.of(text).ifPresent(heading -> headings.put(cell.getKey(), heading));
            }
        }
        if (headings.values().stream().noneMatch(heading -> heading.role().isNumbered()) && !counted.isEmpty()) {
            headings.putAll(counted);
            return new TableBlock(row, headings, new ArrayList<>());
        }
        boolean namesGames =
                headings.values().stream().anyMatch(heading -> heading.role().holdsGames());
        boolean isHeader;
        if (current == null || current.isTitle()) {
            isHeader = likeness > 2
                    ? numbers < headings.size() || namesGames
                    : namesGames && numbers == 0 && (current == null || !current.isUnderAName(headings));
        } else {
            isHeader = numbers == 0 && (likeness > 3 || (namesGames && current.hasGamesUnder(headings)));
        }
        return isHeader && likeness > 0 ? new TableBlock(row, headings, new ArrayList<>()) : null;
    }

    /** Whether a row is like `Bowler,1,2,3`. */
    private static boolean hasPlayerAndNumbers(CsvRow row) {
        return !countedColumns(row).isEmpty()
                && row.cells().values().stream()
                        .flatMap(cell -> Heading.of(cell.text()).stream())
                        .anyMatch(heading -> heading.role() == Role.PLAYER
                                || heading.role() == Role.NAME
                                || heading.role() == Role.LAST_NAME);
    }

    /** Columns headed 1, 2, 3 and so on are games, unless there are enough of them to be frames or balls. */
    private static Map<Integer, Heading> countedColumns(CsvRow row) {
        List<Integer> columns = new ArrayList<>();
        for (Map.Entry<Integer, CsvCell> cell : row.cells().entrySet()) {
            String text = cell.getValue().text();
            if (CharMatcher.inRange('0', '9').matchesAllOf(text)) {
                if (!text.equals(Integer.toString(columns.size() + 1))) {
                    return Map.of();
                }
                columns.add(cell.getKey());
            }
        }
        Role role = columns.size() < 10 ? Role.GAME : columns.size() < 20 ? Role.FRAME : Role.BALL;
        Map<Integer, Heading> headings = new TreeMap<>();
        columns.forEach(column ->
                headings.put(column, new Heading(role, Heading.Fit.LOOSE, List.of(headings.size() + 1))));
        return columns.size() < 2 ? Map.of() : headings;
    }

    /** Whether a lone word such as `Total` or `Game 2` is in the column of names, and so is not a heading. */
    private boolean isUnderAName(Map<Integer, Heading> found) {
        return headings.size() > 1 && !hasGamesUnder(found);
    }

    private boolean hasGamesUnder(Map<Integer, Heading> found) {
        return found.keySet().stream().allMatch(this::holdsGames);
    }

    private boolean holdsGames(int column) {
        Heading heading = headings.get(column);
        return heading != null && heading.role().holdsGames();
    }

    boolean holdsGames() {
        return headings.keySet().stream().anyMatch(this::holdsGames);
    }

    private boolean holdsScores(CsvRow row) {
        return row.cells().entrySet().stream()
                .anyMatch(cell ->
                        holdsGames(cell.getKey()) && isValue(cell.getValue().text()));
    }

    private static boolean isValue(String text) {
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
    private boolean isTitle() {
        return rows.isEmpty()
                || (header.cells().size() == 1
                        && rows.size() <= MOST_TITLE_ROWS
                        && rows.stream().noneMatch(this::holdsScores)
                        && headings.values().stream()
                                .noneMatch(heading -> heading.role().isNotation()));
    }

    /** Words alone, between an empty row and the next header, are the next block's title and not an absent bowler. */
    private void dropTitleOfNext() {
        for (int from = rows.size() - 1; from > 0 && isWordsAlone(rows.get(from)); from--) {
            if (rows.get(from).number() > rows.get(from - 1).number() + 1) {
                rows.subList(from, rows.size())
                        .removeIf(row -> !WEEK_TITLE
                                .matcher(HeadingWords.of(row.first().text()).words())
                                .matches());
                return;
            }
        }
    }

    private boolean isWordsAlone(CsvRow row) {
        return row.cells().size() == 1 && !holdsScores(row) && headings.size() > 1;
    }

    private static boolean isWeekTitle(CsvRow row, TableBlock block, Faults faults) {
        boolean isTitle = row.cells().size() == 1
                && WEEK_TITLE
                        .matcher(HeadingWords.of(row.first().text()).words())
                        .matches()
                && block.headings.values().stream().noneMatch(heading -> heading.role() == Role.WEEK);
        if (isTitle) {
            faults.warnOnce(
                    row.first(),
                    "a title such as this does not start a new week; to part the weeks, add a `Week` column");
        }
        return isTitle;
    }

    /** The header's words by column, which blocks that are read alike have in common. */
    Map<Integer, String> wording() {
        return Map.copyOf(Maps.transformValues(header.cells(), cell -> Words.fold(cell.text())));
    }

    boolean hasNearMiss() {
        return header.cells().values().stream().anyMatch(cell -> Heading.likeness(cell.text()) == 1);
    }

    /** The columns as the headings alone claim them. A `name` is taken for the player's if nothing else is. */
    Columns claimed() {
        Columns columns = new Columns(headings);
        return columns.namesPlayers()
                ? columns
                : new Columns(Maps.transformValues(
                        headings, heading -> heading.role() == Role.NAME ? heading.as(Role.PLAYER) : heading));
    }
}
