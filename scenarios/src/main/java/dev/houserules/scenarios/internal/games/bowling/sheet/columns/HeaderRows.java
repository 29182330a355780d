package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a header from a title and from a row of scores. */
final class HeaderRows {
    private static final Pattern BARE_NUMBER = Pattern.compile("[-–#]? ?(\\d{1,9})(?: ?[-–]|st|nd|rd|th)?");
    private static final Set<Role> OWNERS = Set.of(Role.PLAYER, Role.NAME, Role.LAST_NAME);

    /** Columns headed 1, 2, 3 and so on are games, unless there are enough of them to be frames or balls. */
    private static final int FEWEST_FRAMES = 10;

    private static final int FEWEST_BALLS = 20;

    private HeaderRows() {}

    /** The block that a row starts, if it is a header. */
    static Optional<TableBlock> blockStartedBy(CsvRow row, @Nullable TableBlock current) {
        Map<Integer, Heading> counted = countedColumns(row);
        if (counted.isEmpty() && current != null && current.holdsScores(row)) {
            return Optional.empty();
        }
        TableBlock block = under(row);
        if (!counted.isEmpty()
                && block.headings().values().stream().anyMatch(heading -> OWNERS.contains(heading.role()))
                && block.headings().entrySet().stream()
                        .allMatch(column ->
                                !column.getValue().role().isNumbered() || counted.containsKey(column.getKey()))) {
            block.headings().putAll(counted);
            return Optional.of(block);
        }
        return Optional.of(block).filter(next -> isHeader(next, current));
    }

    /** A block with no rows yet. */
    static TableBlock under(CsvRow header) {
        Map<Integer, Heading> headings = new TreeMap<>();
        header.cells()
                .forEach((column, cell) -> Heading.of(cell.text())
                        .filter(heading -> ScoreCell.number(cell).isEmpty())
                        .ifPresent(heading -> headings.put(column, heading)));
        return new TableBlock(header, headings, new ArrayList<>());
    }

    /** A block under a row that is known to be a header, with the roles that the scenario gives. */
    static TableBlock under(CsvRow header, Map<Integer, Heading> named) {
        TableBlock block = under(header);
        block.headings().putAll(named);
        if (block.headings().values().stream().anyMatch(heading -> OWNERS.contains(heading.role()))) {
            Map<Integer, Heading> counted = countedColumns(header);
            if (block.headings().entrySet().stream()
                    .allMatch(
                            column -> !column.getValue().role().isNumbered() || counted.containsKey(column.getKey()))) {
                block.headings().putAll(counted);
                block.headings().putAll(named);
            }
        }
        return block;
    }

    /** Whether a row's only numbers are 1, 2, 3 and so on. */
    static boolean countsColumns(CsvRow row) {
        return !countedColumns(row).isEmpty();
    }

    private static boolean isHeader(TableBlock next, @Nullable TableBlock current) {
        CsvRow row = next.header();
        int likeness = row.cells().values().stream()
                .map(CsvCell::text)
                .mapToInt(Heading::likeness)
                .sum();
        long numbers = row.cells().values().stream()
                .filter(cell -> ScoreCell.number(cell).isPresent())
                .count();
        if (likeness < Heading.KNOWN || (current != null && current.holdsScores(row))) {
            return false;
        }
        if (likeness > Heading.KNOWN) {
            return numbers == 0
                    || ((current == null || current.isTitle())
                            && (next.holdsGames() || numbers < next.headings().size()));
        }
        // One known word may as well be a name or a row's label, as `Total` and `Game 2` often are.
        return numbers == 0
                && (next.holdsGames()
                        ? current == null
                                || current.headings().size() == 1
                                || next.headings().keySet().stream().allMatch(current::holdsGames)
                        : current != null && current.holdsGames() && startsWithOwner(next));
    }

    private static boolean startsWithOwner(TableBlock next) {
        CsvRow row = next.header();
        Heading first = next.headings().get(row.cells().firstKey());
        return first != null
                && (OWNERS.contains(first.role()) || first.role() == Role.TEAM)
                && row.cells().size() > 1
                && row.cells().values().stream()
                        .skip(1)
                        .allMatch(cell -> ScoreCell.of(cell).kind() == ScoreCell.Kind.BOWLED);
    }

    /** The columns headed 1, 2, 3 or 1.1, 1.2, 2.1, if the row has no other numbers. */
    private static Map<Integer, Heading> countedColumns(CsvRow row) {
        List<Integer> columns = new ArrayList<>();
        Map<Integer, Heading> balls = new TreeMap<>();
        for (Map.Entry<Integer, CsvCell> cell : row.cells().entrySet()) {
            Matcher number = BARE_NUMBER.matcher(cell.getValue().text());
            if (number.matches()) {
                if (Integer.parseInt(number.group(1)) != columns.size() + 1) {
                    return Map.of();
                }
                columns.add(cell.getKey());
            } else if (ScoreCell.number(cell.getValue()).isPresent()) {
                Heading.of(cell.getValue().text()).ifPresent(ball -> balls.put(cell.getKey(), ball));
            }
        }
        if (balls.size() >= FEWEST_BALLS) {
            return balls;
        }
        Role role = columns.size() < FEWEST_FRAMES ? Role.GAME : columns.size() < FEWEST_BALLS ? Role.FRAME : Role.BALL;
        Map<Integer, Heading> headings = new TreeMap<>();
        columns.forEach(column ->
                headings.put(column, new Heading(role, Heading.Fit.LOOSE, List.of(headings.size() + 1))));
        return columns.size() < 2 ? Map.of() : headings;
    }
}
