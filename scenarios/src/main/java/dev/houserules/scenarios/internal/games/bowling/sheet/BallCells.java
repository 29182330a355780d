package dev.houserules.scenarios.internal.games.bowling.sheet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Columns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Role;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ScoreCell;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a game together from cells that each hold a ball or a frame. A ball never slides into another frame. */
final class BallCells {
    private static final Pattern SLASH_BETWEEN_COUNTS = Pattern.compile("(?<=\\s)/(?=\\s)");
    private static final Splitter PARTS =
            Splitter.on(CharMatcher.anyOf(",;|&+").or(CharMatcher.whitespace())).omitEmptyStrings();
    private static final Pattern UNUSED = Pattern.compile("0+([.,]0+)?|[-–—_]");
    private static final Pattern TWO_BALLS = Pattern.compile("(\\d)(?:[-0]| *[1-9/])");

    private final Faults faults;
    private BowlingGame game;

    private BallCells(RuleSet rules, Faults faults) {
        this.game = BowlingGame.start(rules);
        this.faults = faults;
    }

    /** Whether a cell is filled in. A dash is, since it may be a miss. */
    static boolean isFilled(CsvCell cell) {
        return !ScoreCell.saysNothing(cell) || UNUSED.matcher(cell.text()).lookingAt();
    }

    /** Reads the ball or frame columns of a row. */
    static Optional<BowlingGame> read(CsvRow row, Columns columns, Role role, RuleSet rules, Faults faults) {
        if (role == Role.BALL) {
            return inTurn(columns.of(role).stream().map(row::cell).toList(), rules, faults);
        }
        BallCells balls = new BallCells(rules, faults);
        for (int column : columns.of(role)) {
            CsvCell cell = row.cell(column).filter(BallCells::isFilled).orElse(null);
            int frame = Math.min(rules.frames(), columns.number(column, 0));
            boolean opens = columns.number(column, 0) <= rules.frames()
                    && (role == Role.FRAME || columns.number(column, 1) == 1);
            if (cell != null
                    && !(role == Role.FRAME ? balls.addFrame(cell, frame) : balls.addBall(cell, frame, opens))) {
                return Optional.empty();
            }
        }
        return Optional.of(balls.game);
    }

    /**
     * Reads cells that name no frame. Either each frame has cells of its own, with one unused after a strike, or each
     * ball follows the last.
     */
    static Optional<BowlingGame> inTurn(List<Optional<CsvCell>> cells, RuleSet rules, Faults faults) {
        List<CsvCell> filled = cells.stream()
                .flatMap(Optional::stream)
                .filter(BallCells::isFilled)
                .toList();
        // Read one after another, the X of a free strike would be taken for a ball of the next frame.
        boolean showsFrames = !rules.freeStrikes().isEmpty()
                && cells.subList(0, filled.size()).stream().anyMatch(Optional::isEmpty);
        Optional<BowlingGame> framed = frameByFrame(cells, rules).filter(game -> game.isComplete() || showsFrames);
        if (framed.isEmpty()) {
            withFreeStrikesShown(filled, rules)
                    .flatMap(sheet -> sheet.finalScore().stream().boxed().findAny())
                    .ifPresent(score -> faults.warn(
                            filled.get(0),
                            "each cell is taken as a ball thrown, so leave the free strikes out; if they are"
                                    + " written here, the game scores " + score));
            return oneAfterAnother(filled, rules, faults);
        }
        oneAfterAnother(filled, rules, new Faults())
                .filter(other -> !showsFrames
                        && other.isComplete()
                        && !other.finalScore().equals(framed.get().finalScore()))
                .ifPresent(other -> faults.warn(
                        filled.get(0),
                        "the 0 after a strike is taken as an unused cell; if it is a ball, the game scores "
                                + other.finalScore().orElseThrow()));
        return framed;
    }

    static Optional<BowlingGame> oneAfterAnother(List<CsvCell> cells, RuleSet rules, Faults faults) {
        BallCells balls = new BallCells(rules, faults);
        return cells.stream().allMatch(balls::addOneBall) ? Optional.of(balls.game) : Optional.empty();
    }

    /** The game if its free strikes are written among the balls. Empty if they cannot be, or it has none. */
    private static Optional<BowlingGame> withFreeStrikesShown(List<CsvCell> cells, RuleSet rules) {
        if (rules.freeStrikes().isEmpty()) {
            return Optional.empty();
        }
        BallCells balls = new BallCells(rules, new Faults());
        long shown = 0;
        for (CsvCell cell : cells) {
            boolean isFree = shown
                    < balls.game.frames().stream()
                            .filter(frame -> frame.balls().get(0).isFree())
                            .count();
            if (isFree ? !balls.isStrike(cell.text()) : !balls.addOneBall(cell)) {
                return Optional.empty();
            }
            shown += isFree ? 1 : 0;
        }
        return Optional.of(balls.game);
    }

    private static Optional<BowlingGame> frameByFrame(List<Optional<CsvCell>> cells, RuleSet rules) {
        BallCells balls = new BallCells(rules, new Faults());
        for (int index = 0; index < cells.size(); index++) {
            CsvCell cell = cells.get(index).filter(BallCells::isFilled).orElse(null);
            int frame = Math.min(rules.frames(), index / rules.ballsPerFrame() + 1);
            if (cell != null && !balls.addBall(cell, frame, index == (frame - 1) * rules.ballsPerFrame())) {
                return Optional.empty();
            }
        }
        return Optional.of(balls.game);
    }

    private boolean addBall(CsvCell cell, int frame, boolean opensFrame) {
        if (game.rules().freeStrikes().contains(frame)) {
            return checkFree(cell, frame);
        }
        if (isPast(frame) && UNUSED.matcher(cell.text()).matches()) {
            return true;
        }
        // Many sheets put a strike's X in the frame's second box, as it is on paper.
        if (!opensFrame && !isPast(frame) && ballsIn(frame) == 0 && !cell.text().equalsIgnoreCase("X")) {
            return refuse(cell, "the first ball of frame " + frame + " is missing; a miss is written 0 or -");
        }
        return isDue(cell, frame) && addOneBall(cell);
    }

    /** The game takes a free strike by itself, so its cells only have to agree. */
    private boolean checkFree(CsvCell cell, int frame) {
        return PARTS.splitToStream(cell.text())
                        .allMatch(part -> isStrike(part) || UNUSED.matcher(part).matches())
                || refuse(cell, "frame " + frame + " is a free strike, so it holds X or nothing, not " + cell.shown());
    }

    private boolean isStrike(String text) {
        return text.matches("(?i)X|" + game.rules().fullRack() + "([.,]0+)?");
    }

    private int ballsIn(int frame) {
        return game.frames().size() < frame
                ? 0
                : game.frames().get(frame - 1).balls().size();
    }

    private boolean addOneBall(CsvCell cell) {
        int before = game.balls().size();
        String text = ScoreCell.whole(cell).map(String::valueOf).orElse(cell.text());
        return add(cell, ScoreCell.number(cell).isPresent() ? Notation.ROLLS : Notation.guess(game.rules(), text), text)
                && (game.balls().size() == before + 1 || refuse(cell, cell.shown() + " is not one ball"));
    }

    private boolean addFrame(CsvCell cell, int frame) {
        if (game.rules().freeStrikes().contains(frame)) {
            return checkFree(cell, frame);
        }
        if (game.isComplete() && UNUSED.matcher(cell.text()).matches()) {
            return true;
        }
        if (!isDue(cell, frame)) {
            return false;
        }
        Matcher two = TWO_BALLS.matcher(cell.text());
        if (frame < game.rules().frames()
                && two.matches()
                && !isCount(cell.text())
                && Integer.parseInt(two.group(1)) >= game.rules().strikeAt()) {
            return refuse(
                    cell, two.group(1) + " is a strike under these rules, so frame " + frame + " has no second ball");
        }
        for (String part : PARTS.split(SLASH_BETWEEN_COUNTS.matcher(cell.text()).replaceAll(" "))) {
            if (isPast(frame) && UNUSED.matcher(part).matches()) {
                continue;
            }
            if (!isDue(cell, frame) || !add(cell, isCount(part) ? Notation.ROLLS : Notation.MARKS, part)) {
                return false;
            }
        }
        return game.frames().stream()
                        .skip(frame)
                        .allMatch(later -> later.balls().get(0).isFree())
                || refuse(cell, cell.shown() + " is more than one frame");
    }

    /** Digits are a ball each, as in 81, unless together they are a count that one ball can make, as in 10. */
    private boolean isCount(String part) {
        Integer count = part.length() == 2 ? Ints.tryParse(part) : null;
        return count != null && count >= 10 && count <= game.rules().fullRack();
    }

    private boolean isPast(int frame) {
        return game.isComplete() || game.currentFrame() > frame;
    }

    private boolean isDue(CsvCell cell, int frame) {
        if (game.isComplete() || game.currentFrame() == frame) {
            return true;
        }
        return refuse(
                cell,
                isPast(frame)
                        ? "frame " + frame + " is already over, so it has no room for " + cell.shown()
                        : "frame " + game.currentFrame() + " is missing a ball; a miss is written 0 or -");
    }

    private boolean add(CsvCell cell, Notation notation, String text) {
        try {
            game = notation.append(game, text);
            return true;
        } catch (IllegalBallException e) {
            faults.add(cell, Words.code(e.reason()), String.valueOf(e.getMessage()));
            return false;
        }
    }

    private boolean refuse(CsvCell cell, String why) {
        faults.add(cell, Words.code(IllegalBallException.Reason.BAD_MARK), why);
        return false;
    }
}
