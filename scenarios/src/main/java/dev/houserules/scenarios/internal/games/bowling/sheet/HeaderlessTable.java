package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Role;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ScoreCell;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table with no header: a name and then a ball in each cell, or a name and one ball on each row. */
record HeaderlessTable(List<CsvRow> rows) {
    private static final Pattern BALL = Pattern.compile("(?i)(\\d|1[0-5])([.,]0+)?|[XFG/–—-]|\\(\\d\\)");

    /** Gives nothing unless the rows start with names and go on mostly with balls. Lone words at the top are a title. */
    static Optional<HeaderlessTable> of(List<CsvRow> table) {
        List<CsvRow> rows =
                table.stream().dropWhile(row -> row.cells().size() == 1).toList();
        List<CsvCell> balls = rows.stream()
                .flatMap(row -> row.cells().values().stream().skip(1))
                .toList();
        return rows.stream()
                                .anyMatch(row -> !isBall(row.first())
                                        && ScoreCell.number(row.first()).isEmpty())
                        && 2 * balls.stream().filter(HeaderlessTable::isBall).count() > balls.size()
                        && rows.get(0).cells().values().stream().anyMatch(HeaderlessTable::isBall)
                ? Optional.of(new HeaderlessTable(rows))
                : Optional.empty();
    }

    private static boolean isBall(CsvCell cell) {
        return BALL.matcher(cell.text()).matches();
    }

    void read(RuleSet rules, Faults faults, Consumer<SheetGame> games) {
        if (rows.isEmpty()) {
            return;
        }
        int nameColumn = rows.get(0).cells().firstKey();
        Map<String, List<CsvRow>> byName = new LinkedHashMap<>();
        boolean ballARow = hasOneBallARow();
        for (CsvRow row : rows) {
            if (SummaryRows.isSum(row.first().text())) {
                faults.warn(row.first(), "ignoring this row, which adds up the others");
            } else if (row.cells().firstKey() != nameColumn || row.cells().size() == 1) {
                faults.add(
                        row.first(),
                        Fault.BAD_VALUE,
                        "in a table with no header, each row needs a name and then its balls");
            } else if (ballARow) {
                byName.computeIfAbsent(row.first().text(), name -> new ArrayList<>())
                        .add(row);
            } else {
                BallCells.inTurn(
                                IntStream.rangeClosed(
                                                nameColumn + 1, row.cells().lastKey())
                                        .mapToObj(row::cell)
                                        .toList(),
                                rules,
                                faults)
                        .ifPresent(game -> games.accept(gameOf(row.first(), game)));
            }
        }
        byName.values()
                .forEach(own -> BallCells.oneAfterAnother(
                                own.stream().map(CsvRow::last).toList(), rules, faults)
                        .ifPresent(game -> games.accept(gameOf(own.get(0).first(), game))));
    }

    List<TableLayout.Column> explain() {
        int name = rows.get(0).cells().firstKey() + 1;
        return List.of(
                new TableLayout.Column(Integer.toString(name), "", Role.PLAYER.meaning(List.of())),
                hasOneBallARow()
                        ? new TableLayout.Column(Integer.toString(name + 1), "", "the bowler's next ball")
                        : new TableLayout.Column((name + 1) + " on", "", "the balls of one game"));
    }

    private boolean hasOneBallARow() {
        return rows.stream().allMatch(row -> row.cells().size() <= 2);
    }

    private static SheetGame gameOf(CsvCell name, BowlingGame game) {
        return new SheetGame(
                SheetGame.Place.of(RowReader.rowAt(name)),
                SheetGame.Bowler.of(Optional.of(name), Optional.empty()),
                Optional.of(new SheetGame.Game(
                        LineUpEntry.Kind.BOWLED,
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(new Balls.Bowled(name, game)),
                        Optional.empty(),
                        List.of(),
                        SheetGame.Expected.NOTHING)));
    }
}
