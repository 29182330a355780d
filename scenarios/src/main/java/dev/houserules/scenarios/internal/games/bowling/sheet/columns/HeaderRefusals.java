package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import static java.util.stream.Collectors.toSet;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses a header that would otherwise be misread. */
record HeaderRefusals(ColumnClaims claims, ColumnContents contents, int frames, Faults faults) {
    void refuseNearMisses() {
        claims.header().cells().forEach((column, cell) -> {
            if (claims.isUnexplained(column)) {
                Heading.nearMiss(cell.text())
                        .ifPresent(meant -> faults.add(
                                cell,
                                Fault.UNKNOWN_KEY,
                                "a table has no column " + cell.shown() + "; did you mean `" + meant
                                        + "`? If not, give it another name" + advice()));
            }
        });
    }

    void refuseRepeat(int column) {
        faults.add(
                claims.cell(column), Fault.DUPLICATE, claims.shown(column) + " repeats an earlier column" + advice());
    }

    void refuseWhatCannotBeRead(RuleSet shortest) {
        Columns columns = claims.columns();
        FrameNumbers numbers = FrameNumbers.of(columns, contents, shortest);
        boolean hasBalls = columns.balls().isPresent();
        if (Stream.of(Role.ROLLS, Role.MARKS, Role.LEAVES).filter(claims::has).count() > 1) {
            refuse(
                    claims.header().first(),
                    Fault.BAD_VALUE,
                    "a table has only one of the columns `rolls`, `marks` and `leaves`");
        } else if (hasBalls && claims.has(Role.GAME)) {
            refuse(
                    claims.cell(claims.of(Role.GAME).get(0)),
                    Fault.BAD_VALUE,
                    "`columns` cannot have `games` beside `rolls`, `marks` or `leaves`; a score to check goes under `total`");
        } else if (claims.has(Role.SERIES) && !claims.has(Role.GAME)) {
            refuse(
                    claims.cell(claims.of(Role.SERIES).get(0)),
                    Fault.BAD_VALUE,
                    "`series` is the sum of a row's games, so `columns` needs `games` too");
        } else if (!hasBalls && claims.has(Role.TOTALS)) {
            refuse(
                    claims.cell(claims.of(Role.TOTALS).get(0)),
                    Fault.BAD_VALUE,
                    "`totals` checks frames, so it needs `rolls`, `marks` or `leaves`; a final score goes under `score`");
        } else if (!hasBalls
                && !claims.has(Role.GAME)
                && claims.of(Role.FRAME_NUMBER).stream().anyMatch(this::countsFrames)) {
            refuseShape(
                    claims.cell(claims.of(Role.FRAME_NUMBER).get(0)),
                    Fault.BAD_VALUE,
                    "this table has a row for each frame; give each game one row, with columns `Frame 1` to `Frame "
                            + frames + "`");
        } else if (numbers.areRunningTotals()) {
            refuseShape(
                    claims.cell(claims.of(Role.FRAME).get(0)),
                    Fault.BAD_VALUE,
                    "these frames hold running totals, not balls; head the last one `Score`, or write each frame's balls, as in 7/ or 1 8");
        } else if (numbers.mayBeFrameScores()) {
            faults.warn(
                    claims.cell(claims.of(Role.FRAME).get(0)),
                    "these frames are taken to hold balls, so 18 is a 1 and an 8; if they hold scores, add a column `Score`");
        } else if (!hasBalls && columns.scores().isEmpty()) {
            refuse(
                    claims.header().first(),
                    Fault.MISSING_KEY,
                    "this table has no games: it needs a column `rolls`, `marks`, `leaves`, `score`, `Game 1` or `Frame 1`");
        } else if (!hasBalls
                && !claims.has(Role.GAME)
                && !claims.isNamed(claims.of(Role.SCORE).get(0))) {
            refuseSumOfUnknownColumns(claims.of(Role.SCORE).get(0));
        }
    }

    private boolean countsFrames(int column) {
        return contents.cells(column).map(CsvCell::text).collect(toSet()).containsAll(List.of("1", "2"));
    }

    /** Under `Round 1,Round 2,Total`, the total would otherwise be read as one game. */
    private void refuseSumOfUnknownColumns(int score) {
        List<Integer> numbered = claims.header().cells().keySet().stream()
                .filter(column -> claims.isUnexplained(column)
                        && !HeadingWords.of(claims.cell(column).text())
                                .numbers()
                                .isEmpty())
                .toList();
        if (numbered.size() > 1 && numbered.size() < 10 && contents.isSumOf(score, numbered)) {
            refuse(
                    claims.cell(numbered.get(0)),
                    Fault.BAD_VALUE,
                    claims.cell(score).shown()
                            + " adds up this column and others, so it is not one game; if they are games, head them `Game 1`, `Game 2` and so on");
        } else if (IntStream.rangeClosed(3, Math.min(9, score))
                .anyMatch(count -> addsUpTheColumnsBefore(score, count))) {
            refuse(
                    claims.cell(score),
                    Fault.BAD_VALUE,
                    claims.cell(score).shown()
                            + " adds up the columns before it, so it is not one game; if they are games, head them `Game 1`, `Game 2` and so on, in one row");
        }
    }

    private boolean addsUpTheColumnsBefore(int score, int count) {
        List<Integer> parts = IntStream.range(score - count, score).boxed().toList();
        return parts.stream()
                        .allMatch(column -> (claims.isUnexplained(column)
                                        || claims.of(Role.GAME_NUMBER).contains(column))
                                && contents.cells(column).findAny().isPresent()
                                && contents.holdsOnlyWholeNumbers(column))
                && contents.isSumOf(score, parts);
    }

    private void refuse(Node at, String reason, String cause) {
        faults.add(at, reason, cause + headingsFound() + advice());
    }

    /** Refuses a table that has to be rewritten, since no {@code columns} would make it readable as it was meant. */
    private void refuseShape(Node at, String reason, String cause) {
        faults.add(at, reason, cause + headingsFound());
    }

    private String headingsFound() {
        return TableBlock.isBlank(claims.header())
                ? ""
                : ". The headings found are " + claims.header().shown();
    }

    private String advice() {
        return ColumnsAdvice.of(claims, contents);
    }
}
