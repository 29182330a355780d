package dev.houserules.scenarios.internal.games.bowling.sheet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Columns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Role;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.RowScores;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ScoreCell;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads the rows under one header as games. A row with no game is passed on too, for what it says of its bowler. */
record RowReader(Columns columns, WeekTitles titles, RuleSet usualRules, Faults faults, Consumer<SheetGame> games) {
    private static final Splitter NUMBERS =
            Splitter.on(CharMatcher.anyOf(",;|[]").or(CharMatcher.whitespace())).omitEmptyStrings();
    private static final ValueReader<Integer> COUNT = ValueReaders.whole(0, Integer.MAX_VALUE);
    static final Pattern BLIND = Pattern.compile("(?i)(blind|absent|absentee)( score| bowler)?( ?#?\\d)?");

    void read(CsvRow row) {
        Optional<Node.Scalar> player = columns.player(row);
        boolean hasGames = columns.find(
                        role -> role.holdsGames() && columns.of(role).stream().anyMatch(row.cells()::containsKey))
                .isPresent();
        if (!hasGames && readNoteOfRow(row)) {
            return;
        }
        if (player.isEmpty()
                && !hasGames
                && columns.cell(row, Role.NAME).isEmpty()
                && columns.cell(row, Role.TOTALS).isEmpty()) {
            if (columns.cell(row, Role.TEAM).isPresent()) {
                games.accept(new SheetGame(
                        SheetGame.Place.of(rowAt(row.first())),
                        SheetGame.Bowler.of(Optional.empty(), name(columns.cell(row, Role.TEAM))),
                        Optional.empty()));
            }
            return;
        }
        if (player.isEmpty()
                && columns.namesPlayers()
                && !holdsOnlyNotes(row, columns.balls().map(columns::of).orElseGet(columns::scores))) {
            faults.warn(row.last(), "this row names no player, so it counts in no series");
        }
        Optional<Role> balls = columns.balls();
        if (balls.isEmpty()) {
            readScores(row);
        } else if (holdsOnlyNotes(row, columns.of(balls.get()))) {
            columns.of(balls.get()).stream()
                    .flatMap(column -> row.cell(column).stream())
                    .findFirst()
                    .ifPresent(cell -> addNote(row, cell, Optional.empty()));
        } else if (balls.get().isNotation()) {
            readNotation(row, balls.get());
        } else {
            readBallCells(row, balls.get());
        }
    }

    /** Reads `forfeit` or `postponed` in the place of the bowler or the series, and returns whether it was there. */
    private boolean readNoteOfRow(CsvRow row) {
        Optional<MatchNote> forBowler = columns.player(row).flatMap(cell -> MatchNote.in(cell, false));
        Optional<MatchNote> note =
                forBowler.or(() -> columns.cell(row, Role.SERIES).flatMap(cell -> MatchNote.in(cell, false)));
        if (note.isPresent()) {
            games.accept(new SheetGame(
                    place(row, row.first(), Optional.empty()),
                    forBowler.isPresent()
                            ? SheetGame.Bowler.of(Optional.empty(), name(columns.cell(row, Role.TEAM)))
                            : bowler(row),
                    Optional.empty(),
                    note));
        }
        return note.isPresent();
    }

    private static boolean holdsOnlyNotes(CsvRow row, List<Integer> ofGames) {
        List<CsvCell> cells =
                ofGames.stream().flatMap(column -> row.cell(column).stream()).toList();
        return !cells.isEmpty()
                && cells.stream().allMatch(cell -> MatchNote.in(cell, true).isPresent());
    }

    /** Returns whether the cell says `forfeit` or `postponed`. */
    private boolean addNote(CsvRow row, CsvCell cell, Optional<Integer> number) {
        Optional<MatchNote> note = MatchNote.in(cell, true);
        if (note.isPresent()) {
            games.accept(new SheetGame(place(row, cell, number), bowler(row), Optional.empty(), note));
        }
        return note.isPresent();
    }

    /** The place of a cell, for a message that is about its whole row and so names no column. */
    static Node rowAt(CsvCell cell) {
        return cell.textHere("");
    }

    private SheetGame.Place place(CsvRow row, CsvCell at, Optional<Integer> number) {
        return new SheetGame.Place(
                rowAt(at),
                columns.has(Role.WEEK) || columns.has(Role.DATE) ? given(row, Role.WEEK) : titles.over(row),
                given(row, Role.DATE),
                given(row, Role.LANE),
                name(given(row, Role.OPPONENT)),
                number.or(
                        () -> given(row, Role.GAME_NUMBER).flatMap(this::count).map(Written::value)));
    }

    private SheetGame.Bowler bowler(CsvRow row) {
        Optional<Node.Scalar> average = given(row, Role.AVERAGE);
        Optional<Written<Integer>> down =
                average.map(cell -> rounded(cell, RoundingMode.FLOOR)).flatMap(this::count);
        return new SheetGame.Bowler(
                name(columns.player(row)),
                name(columns.cell(row, Role.TEAM)),
                down,
                average.filter(cell -> down.isPresent()
                                && !cell.text().equals(down.get().value().toString()))
                        .flatMap(cell -> count(rounded(cell, RoundingMode.HALF_UP)))
                        .or(() -> down),
                given(row, Role.HANDICAP));
    }

    private Optional<SheetGame.Game> game(
            CsvRow row, LineUpEntry.Kind kind, Optional<Balls> balls, Optional<Written<Integer>> total) {
        return Optional.of(new SheetGame.Game(
                kind,
                name(columns.cell(row, Role.NAME)).map(Node.Scalar::text),
                rules(row, faults),
                balls,
                total,
                List.of(),
                balls.isPresent() ? expected(row) : SheetGame.Expected.NOTHING));
    }

    private Optional<RuleSet> rules(CsvRow row, Faults found) {
        return columns.cell(row, Role.RULES).flatMap(cell -> RuleSetKeys.READER.read(cell, "rules", found));
    }

    private Optional<Node.Scalar> name(Optional<? extends Node.Scalar> cell) {
        return cell.flatMap(text -> ValueReaders.NAME.read(text, "name", faults));
    }

    private Optional<Written<Integer>> count(Node.Scalar cell) {
        return COUNT.read(cell, "count", faults).map(number -> new Written<>(cell, number));
    }

    /** Whether the row has a word such as `Blind` in the place of a name. */
    private boolean namesABlind(CsvRow row) {
        Optional<Node.Scalar> name = columns.player(row)
                .filter(player -> BLIND.matcher(player.text()).matches());
        name.ifPresent(
                blind -> faults.warnOnce(blind, "the scores of " + blind.shown() + " are taken to be blind scores"));
        return name.isPresent();
    }

    private void readScores(CsvRow row) {
        boolean isBlind = checkSeries(row) || namesABlind(row);
        boolean any = false;
        for (int column : columns.scores()) {
            CsvCell cell = row.cell(column).orElse(null);
            if (cell != null) {
                ScoreCell score = ScoreCell.of(cell);

                any |= addScore(
                        row,
                        isBlind ? score.asBlind() : score,
                        columns.has(Role.GAME) ? Optional.of(columns.number(column, 0)) : Optional.empty());
            }
        }
        if (!any) {
            // A slip in the rules is a fault even where no game uses them.
            rules(row, faults);
            games.accept(new SheetGame(place(row, row.first(), Optional.empty()), bowler(row), Optional.empty()));
        }
    }

    /** Returns whether the series is 0 although the games are not, which is how league software marks blinds. */
    private boolean checkSeries(CsvRow row) {
        Node.Scalar series = given(row, Role.SERIES).orElse(null);
        if (series == null) {
            return false;
        }
        RowScores scores = RowScores.of(row, columns.scores());
        if (scores.bowled() == 0 && ScoreCell.number(series).isEmpty()) {
            return false;
        }
        Long written = ValueReaders.wholeLong(0, Long.MAX_VALUE)
                .read(series, "total", faults)
                .orElse(null);
        if (written == null || scores.addUpTo(written) || !scores.areReadable()) {
            return false;
        }
        if (written == 0) {
            faults.warnOnce(series, "games whose series is 0 are taken to be blind scores");
            return true;
        }
        faults.add(
                series,
                Fault.BAD_VALUE,
                "the games of this row add up to " + scores.written() + ", not " + series.text()
                        + "; if the column includes a handicap, head it `Hdcp Total`");
        return false;
    }

    /** Returns whether there was anything to add. */
    private boolean addScore(CsvRow row, ScoreCell score, Optional<Integer> number) {
        if (score.kind() == ScoreCell.Kind.NOT_BOWLED) {
            if (score.isZero()) {
                faults.warnOnce(score.cell(), "a score of 0 is taken to be a game that was not bowled");
            }
            return addNote(row, score.cell(), number);
        }
        LineUpEntry.Kind kind = switch (score.kind()) {
            case BLIND -> LineUpEntry.Kind.BLIND;
            case VACANT -> LineUpEntry.Kind.VACANCY;
            default -> LineUpEntry.Kind.BOWLED;
        };
        games.accept(new SheetGame(
                place(row, score.cell(), number),
                bowler(row),
                game(row, kind, Optional.empty(), score.pins().flatMap(this::count))));
        return true;
    }

    private void readNotation(CsvRow row, Role notation) {
        Optional<CsvCell> balls = columns.cell(row, notation);
        if (balls.isEmpty()
                && columns.cell(row, Role.SCORE)
                        .filter(score -> ScoreCell.of(score).kind() != ScoreCell.Kind.BOWLED)
                        .isPresent()) {
            readScores(row);
        } else {
            Node.Scalar text = balls.isPresent() ? balls.get() : row.first().with("");
            addBalls(row, new BallsText(notation.notation(), text, List.of(text)));
        }
    }

    private void readBallCells(CsvRow row, Role role) {
        List<CsvCell> cells = columns.of(role).stream()
                .flatMap(column -> row.cell(column).stream())
                .toList();
        // Dashes alone are no balls, unless a score of 0 shows that they are misses.
        if (cells.stream().noneMatch(BallCells::isFilled)
                || (cells.stream().allMatch(ScoreCell::saysNothing)
                        && columns.cell(row, Role.SCORE)
                                .filter(score -> ScoreCell.of(score).isZero())
                                .isEmpty())) {
            readScores(row);
            return;
        }
        RuleSet rules = rules(row, new Faults()).orElse(usualRules);
        BallCells.read(row, columns, role, rules, faults)
                .ifPresent(game -> addBalls(row, new Balls.Bowled(cells.get(0), game)));
    }

    private void addBalls(CsvRow row, Balls balls) {
        games.accept(new SheetGame(
                place(row, row.first(), Optional.empty()),
                bowler(row),
                game(row, LineUpEntry.Kind.BOWLED, Optional.of(balls), Optional.empty())));
    }

    /** Beside balls, a score and running totals are checked. */
    private SheetGame.Expected expected(CsvRow row) {
        Map<String, Node> byFact = new LinkedHashMap<>();
        given(row, Role.SCORE).ifPresent(score -> byFact.put("score", score));
        columns.cell(row, Role.TOTALS)
                .ifPresent(totals -> byFact.put(
                        "totals",
                        new Node.Sequence(
                                totals,
                                NUMBERS.splitToStream(totals.text())
                                        .map(totals::with)
                                        .toList())));
        return byFact.isEmpty() ? SheetGame.Expected.NOTHING : new SheetGame.Expected.Cells(byFact);
    }

    private Optional<Node.Scalar> given(CsvRow row, Role role) {
        return columns.cell(row, role)
                .filter(cell -> !ScoreCell.saysNothing(cell))
                .map(Node.Scalar.class::cast);
    }

    private static Node.Scalar rounded(Node.Scalar average, RoundingMode mode) {
        return ScoreCell.number(average)
                .map(number -> average.with(number.setScale(0, mode).toPlainString()))
                .orElse(average);
    }
}
