package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import com.google.common.base.CharMatcher;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code columns} block for the user to correct. It is only ever shown, so it may guess. */
public final class ColumnsAdvice {
    /** Lanes, weeks and the numbers of teams stay below this, and some score in a column of games does not. */
    private static final int LEAST_BEST_SCORE = 50;

    private final Headings headings;
    private final ColumnContents contents;
    private final Map<Integer, Role> roles = new TreeMap<>();
    private final Set<Integer> ignored = new TreeSet<>();

    private ColumnsAdvice(Headings headings, ColumnContents contents) {
        this.headings = headings;
        this.contents = contents;
    }

    /** The end of the refusal of a table in which no heading is known. */
    public static String forUnknown(List<CsvRow> table) {
        CsvRow widest = TableBlock.widestAtTop(table);
        Optional<CsvRow> header = Optional.of(widest)
                .filter(row -> HeaderRows.countsColumns(row)
                        || row.cells().values().stream()
                                .allMatch(
                                        cell -> ScoreCell.number(cell).isEmpty() && !TableBlock.isValue(cell.text())));
        List<CsvRow> rows = table.stream()
                .filter(row -> row.number() >= widest.number() + (header.isPresent() ? 1 : 0))
                .toList();
        return new ColumnsAdvice(Headings.of(header, rows), new ColumnContents(rows)).advice();
    }

    /** The end of the refusal of a header, which keeps what is known of it. */
    static String of(ColumnClaims claims, ColumnContents contents) {
        ColumnsAdvice advice = new ColumnsAdvice(
                Headings.of(Optional.of(claims.header()).filter(row -> !TableBlock.isBlank(row)), contents.rows()),
                contents);
        claims.claimed()
                .forEach(column -> advice.take(column, claims.claim(column).role()));
        claims.header().cells().forEach((column, cell) -> {
            if (claims.isPassedOver(column)) {
                advice.ignored.add(column);
            } else if (!claims.isClaimed(column)) {
                Heading.nearMiss(cell.text())
                        .flatMap(Heading::of)
                        .map(Heading::role)
                        .ifPresent(meant -> {
                            if (ScoreColumnKeys.ROLES.stream().anyMatch(key -> key.role() == meant)) {
                                advice.take(column, meant);
                            } else {
                                advice.ignored.add(column);
                            }
                        });
            }
        });
        return advice.advice();
    }

    private void take(int column, Role role) {
        boolean isTaken = role.isNotation()
                ? roles.values().stream().anyMatch(Role::isNotation)
                : !role.isNumbered() && roles.containsValue(role);
        if (isTaken) {
            ignored.add(column);
        } else if (role != Role.TOTALS) {
            roles.put(column, role);
        }
    }

    private String advice() {
        if (roles.values().stream().noneMatch(role -> role.isNotation() || role.isNumbered())) {
            guessGames();
        }
        if (Stream.of(Role.PLAYER, Role.FIRST_NAME, Role.LAST_NAME).noneMatch(roles::containsValue)) {
            // Bowlers have more names than their teams do.
            free().filter(contents::holdsOnlyWords)
                    .max(Comparator.comparingLong(column ->
                            contents.cells(column).map(CsvCell::text).distinct().count()))
                    .ifPresent(column -> roles.put(column, Role.PLAYER));
        }
        Map<String, Object> block = new LinkedHashMap<>();
        for (ScoreColumnKeys.RoleKey each : ScoreColumnKeys.ROLES) {
            List<Object> names = columnsOf(each.role()).map(headings::nameOf).toList();
            if (!names.isEmpty()) {
                block.put(each.key().name(), each.role() == Role.GAME ? names : names.get(0));
            }
        }
        if (roles.values().stream().noneMatch(Role::holdsGames)) {
            block.put("games", List.of());
        }
        if (!ignored.isEmpty()) {
            block.put(
                    ScoreColumnKeys.IGNORE.name(),
                    ignored.stream().map(headings::nameOf).toList());
        }
        return ". To say which column is which, write `games-from` with a `file` and its `columns`, starting from columns: "
                + YamlWriter.inline(block);
    }

    private void guessGames() {
        Optional<Integer> balls = free().filter(this::holdsBalls).findFirst();
        if (balls.isPresent()) {
            boolean hasMarks = contents.cells(balls.get())
                    .anyMatch(cell -> CharMatcher.anyOf("Xx/").matchesAnyOf(cell.text()));
            roles.put(balls.get(), hasMarks ? Role.MARKS : Role.ROLLS);
            return;
        }
        List<Integer> scores = Stream.concat(free().filter(this::holdsScores), columnsOf(Role.SCORE))
                .sorted()
                .toList();
        for (int sum = 2; sum < Math.min(scores.size(), 20); sum++) {
            for (int from = 0; from < sum - 1; from++) {
                if (contents.isSumOf(scores.get(sum), scores.subList(from, sum))) {
                    scores.subList(from, sum).forEach(column -> roles.put(column, Role.GAME));
                    roles.put(scores.get(sum), Role.SERIES);
                    return;
                }
            }
        }
        if (!roles.containsValue(Role.SCORE)) {
            scores.forEach(column -> roles.put(column, scores.size() == 1 ? Role.SCORE : Role.GAME));
        }
    }

    private boolean holdsBalls(int column) {
        return contents.cells(column).allMatch(cell -> TableBlock.isValue(cell.text()))
                && contents.cells(column).anyMatch(cell -> cell.text().length() > "2024-12-31".length());
    }

    private boolean holdsScores(int column) {
        return contents.cells(column).anyMatch(cell -> ScoreCell.whole(cell).orElse(0) >= LEAST_BEST_SCORE);
    }

    private Stream<Integer> columnsOf(Role role) {
        return roles.keySet().stream().filter(column -> roles.get(column) == role);
    }

    /** Only the columns that a message could list are looked at. */
    private Stream<Integer> free() {
        return IntStream.range(0, Math.min(headings.width(), 100))
                .boxed()
                .filter(column -> !roles.containsKey(column) && !ignored.contains(column));
    }
}
