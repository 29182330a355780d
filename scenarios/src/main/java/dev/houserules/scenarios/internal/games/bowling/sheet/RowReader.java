package dev.houserules.scenarios.internal.games.bowling.sheet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Restates the rows under one header as games. A row with no game is passed on too, for what it says of its bowler. */
record RowReader(Columns columns, WeekTitles titles, RuleSet usualRules, Faults faults, Consumer<Node.Mapping> games) {
    private static final Splitter NUMBERS =
            Splitter.on(CharMatcher.anyOf(",;|[]").or(CharMatcher.whitespace())).omitEmptyStrings();
    static final Pattern BLIND = Pattern.compile("(?i)(blind|absent|absentee)( score| bowler)?( ?#?\\d)?");

    void read(CsvRow row) {
        Optional<Node.Scalar> player = columns.player(row);
        boolean hasGames = columns.find(
                        role -> role.holdsGames() && columns.of(role).stream().anyMatch(row.cells()::containsKey))
                .isPresent();
        if (player.isEmpty()
                && !hasGames
                && columns.cell(row, Role.NAME).isEmpty()
                && columns.cell(row, Role.TOTALS).isEmpty()) {
            if (columns.cell(row, Role.TEAM).isPresent()) {
                games.accept(
                        GameKeys.NONE.with("team", columns.cell(row, Role.TEAM)).at(row.first()));
            }
            return;
        }
        if (player.isEmpty() && columns.namesPlayers()) {
            faults.warn(row.last(), "this row names no player, so it counts in no series");
        }
        GameKeys keys = GameKeys.NONE
                .with("player", player)
                .with("name", columns.cell(row, Role.NAME))
                .with("team", columns.cell(row, Role.TEAM))
                .with("entering-average", given(row, Role.AVERAGE).map(RowReader::roundedDown))
                .with("rules", columns.cell(row, Role.RULES))
                .with("week", week(row))
                .with("date", given(row, Role.DATE))
                .with("lane", given(row, Role.LANE))
                .with("opponent", given(row, Role.OPPONENT))
                .with("row-handicap", given(row, Role.HANDICAP))
                .with("game-number", given(row, Role.GAME_NUMBER));
        Optional<Role> balls = columns.find(role -> role.isNotation() || role.isPartOfGame());
        if (balls.isEmpty()) {
            readScores(row, keys);
        } else if (balls.get().isNotation()) {
            readNotation(row, balls.get(), keys);
        } else {
            readBallCells(row, balls.get(), keys);
        }
    }

    private Optional<? extends Node.Scalar> week(CsvRow row) {
        if (columns.has(Role.WEEK) || columns.has(Role.DATE)) {
            return given(row, Role.WEEK);
        }
        return titles.over(row);
    }

    /** Whether the row has a word such as `Blind` in the place of a name. */
    private boolean namesABlind(CsvRow row) {
        Optional<Node.Scalar> name = columns.player(row)
                .filter(player -> BLIND.matcher(player.text()).matches());
        name.ifPresent(
                blind -> faults.warnOnce(blind, "the scores of " + blind.shown() + " are taken to be blind scores"));
        return name.isPresent();
    }

    private void readScores(CsvRow row, GameKeys keys) {
        boolean isBlind = checkSeries(row) || namesABlind(row);
        boolean any = false;
        for (int column : columns.scores()) {
            CsvCell cell = row.cell(column).orElse(null);
            if (cell != null) {
                ScoreCell score = ScoreCell.of(cell);

                any |= addScore(
                        isBlind ? score.asBlind() : score,
                        columns.has(Role.GAME)
                                ? keys.with("game-number", cell.with(Integer.toString(columns.number(column, 0))))
                                : keys);
            }
        }
        if (!any) {
            games.accept(keys.at(row.first()));
        }
    }

    /** Returns whether the series is 0 although the games are not, which is how league software marks blinds. */
    private boolean checkSeries(CsvRow row) {
        CsvCell series = given(row, Role.SERIES).orElse(null);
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

    /** Returns whether there was a game to add. */
    private boolean addScore(ScoreCell score, GameKeys keys) {
        if (score.kind() == ScoreCell.Kind.NOT_BOWLED) {
            if (score.isZero()) {
                faults.warnOnce(score.cell(), "a score of 0 is taken to be a game that was not bowled");
            }
            return false;
        }
        GameKeys game = keys.with("total", score.pins());
        if (score.kind() != ScoreCell.Kind.BOWLED) {
            game = game.with(
                    score.kind() == ScoreCell.Kind.BLIND ? "blind" : "vacant",
                    score.cell().with("true"));
        }
        games.accept(game.at(score.cell()));
        return true;
    }

    private void readNotation(CsvRow row, Role notation, GameKeys keys) {
        Optional<CsvCell> balls = columns.cell(row, notation);
        if (balls.isEmpty()
                && columns.cell(row, Role.SCORE)
                        .filter(score -> ScoreCell.of(score).kind() != ScoreCell.Kind.BOWLED)
                        .isPresent()) {
            readScores(row, keys);
        } else {
            addChecked(
                    row,
                    keys.with(
                            Words.code(notation),
                            row.first(),
                            balls.isPresent() ? balls.get() : row.first().with("")));
        }
    }

    private void readBallCells(CsvRow row, Role role, GameKeys keys) {
        List<CsvCell> cells = columns.of(role).stream()
                .flatMap(column -> row.cell(column).stream())
                .toList();
        // Dashes alone are no balls, unless a score of 0 shows that they are misses.
        if (cells.stream().noneMatch(BallCells::isFilled)
                || (cells.stream().allMatch(ScoreCell::saysNothing)
                        && columns.cell(row, Role.SCORE)
                                .filter(score -> ScoreCell.of(score).isZero())
                                .isEmpty())) {
            readScores(row, keys);
            return;
        }
        RuleSet rules = columns.cell(row, Role.RULES)
                .flatMap(name -> RuleSetKeys.READER.read(name, "rules", new Faults()))
                .orElse(usualRules);
        BallCells.read(row, columns, role, rules, faults)
                .ifPresent(game ->
                        addChecked(row, keys.with("marks", cells.get(0).with(game.marks()))));
    }

    private void addChecked(CsvRow row, GameKeys game) {
        GameKeys expected = GameKeys.NONE.with("score", given(row, Role.SCORE));
        CsvCell totals = columns.cell(row, Role.TOTALS).orElse(null);
        if (totals != null) {
            expected = expected.with(
                    "totals",
                    totals,
                    new Node.Sequence(
                            totals,
                            NUMBERS.splitToStream(totals.text())
                                    .map(totals::with)
                                    .toList()));
        }
        games.accept((expected.entries().isEmpty() ? game : game.with("expect", row.first(), expected.at(row.first())))
                .at(row.first()));
    }

    private Optional<CsvCell> given(CsvRow row, Role role) {
        return columns.cell(row, role).filter(cell -> !ScoreCell.saysNothing(cell));
    }

    private static Node.Scalar roundedDown(CsvCell average) {
        return ScoreCell.number(average)
                .map(number ->
                        average.with(number.setScale(0, RoundingMode.FLOOR).toPlainString()))
                .orElse(average);
    }
}
