package dev.houserules.bowling;

import dev.houserules.bowling.IllegalBallException.Reason;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a score sheet. */
final class MarksParser {
    /** Five-pin's name for what a first ball did. */
    private record Letters(String text, int count) {}

    /** A longer mark comes before the letter that it starts with. */
    private static final List<Letters> FIVE_PIN_LETTERS = List.of(
            new Letters("HP", 5),
            new Letters("HS", 8),
            new Letters("H", 5),
            new Letters("S", 8),
            new Letters("C/O", 10),
            new Letters("CO", 10),
            new Letters("C", 10),
            new Letters("A", 11),
            new Letters("L", 13),
            new Letters("R", 13));

    /** The pins that each ASCII character stands for, or -1. A table is faster than testing for a digit and then a miss. */
    private static final int[] COUNTS = IntStream.range(0, 128)
            .map(mark -> "-Gg".indexOf(mark) >= 0 ? 0 : Character.digit(mark, 10))
            .toArray();

    private MarksParser() {}

    static void read(Scorer scorer, String text) {
        GameState state = scorer.state;
        int start = skipSeparators(text, 0);
        int end = text.length();
        while (end > start && isSeparator(text.charAt(end - 1))) {
            end--;
        }
        boolean parted = false;
        for (int at = start; at < end && !parted; at++) {
            parted = isSeparator(text.charAt(at));
        }
        boolean hasLeaves = text.indexOf('{') >= 0;
        boolean startsGroup = true;
        for (int at = start; at < end; ) {
            if (isSeparator(text.charAt(at))) {
                if (state.frameBalls > 0 && !state.filling) {
                    throw scorer.refuse(Reason.BAD_MARK, "this frame is missing a ball; a miss is written -");
                }
                at = skipSeparators(text, at);
                startsGroup = true;
            }
            scorer.offset = at;
            if (parted && !startsGroup && state.frameBalls == 0 && !state.isComplete()) {
                throw scorer.pastFrame(state.frame);
            }
            at = state.isAtFreeStrike() ? readFreeStrike(scorer, text, at) : readBall(scorer, text, at, hasLeaves);
            startsGroup = false;
        }
    }

    private static int readFreeStrike(Scorer scorer, String text, int at) {
        if ("Xx×".indexOf(text.charAt(at)) < 0) {
            throw scorer.refuse(Reason.BAD_MARK, "this frame is a free strike, so the sheet must show X");
        }
        scorer.freeStrike();
        return afterStrike(text, at);
    }

    /** Reads a mark and the leave in braces after it, if there is one. Returns where the next ball starts. */
    private static int readBall(Scorer scorer, String text, int at, boolean hasLeaves) {
        if (!hasLeaves) {
            return readMark(scorer, text, at);
        }
        Scorer byMark = scorer.copy();
        int open = readMark(byMark, text, at);
        if (!text.startsWith("{", open)) {
            return readMark(scorer, text, at);
        }
        int close = text.indexOf('}', open);
        if (close < 0) {
            throw scorer.refuse(Reason.BAD_MARK, "this leave has no closing brace; write it as in 8{7-10}");
        }
        Pins leave = TokenParser.leave(scorer, text.substring(open + 1, close));
        Ball marked = byMark.lastBall();
        Ball left = scorer.copy().leave(leave).lastBall();
        if (marked.count() != left.count() || marked.isFoul() || (marked.isSplit() && !left.isSplit())) {
            throw scorer.refuse(
                    Reason.BAD_MARK, "the leave " + leave + " is marked " + left + ", not " + text.substring(at, open));
        }
        scorer.leave(leave);
        return close + 1;
    }

    private static int afterStrike(String text, int at) {
        return text.startsWith("_", at + 1) ? at + 2 : at + 1;
    }

    /** Returns where the mark ends. */
    private static int readMark(Scorer scorer, String text, int at) {
        char mark = text.charAt(at);
        int count = mark < COUNTS.length ? COUNTS[mark] : -1;
        if (count >= 0) {
            scorer.roll(count);
            return at + 1;
        }
        switch (mark) {
            case 'X', 'x', '×' -> {
                scorer.strike();
                return afterStrike(text, at);
            }
            case '/' -> scorer.spare();
            case '–', '—' -> scorer.roll(0);
            case 'F', 'f' -> scorer.foul(0);
            default -> {
                return readRareBall(scorer, text, at);
            }
        }
        return at + 1;
    }

    private static int readRareBall(Scorer scorer, String text, int at) {
        char mark = Character.toUpperCase(text.charAt(at));
        boolean fivePin = scorer.state.rules.rack == Rack.FIVE;
        Letters letters = fivePin ? lettersAt(text, at, scorer.state.rackBalls == 0) : null;
        if (letters != null) {
            rollLetters(scorer, letters);
            return at + letters.text.length();
        }
        if (fivePin && mark == '[' && text.indexOf(']', at) > at) {
            int close = text.indexOf(']', at);
            if (Character.toUpperCase(text.charAt(at + 1)) == 'F') {
                scorer.foul(number(scorer, text, at + 2, close));
            } else {
                scorer.roll(number(scorer, text, at + 1, close));
            }
            return close + 1;
        }
        if (mark >= '①' && mark <= '⑨') {
            scorer.split(mark - '①' + 1);
            return at + 1;
        }
        if ((mark == 'S' && at + 1 < text.length()) || (mark == '(' && text.startsWith(")", at + 2))) {
            scorer.split(number(scorer, text, at + 1, at + 2));
            return at + (mark == 'S' ? 2 : 3);
        }
        throw unreadable(scorer, text);
    }

    /** After the first ball, {@code HS} is two balls: each of its letters is a mark too. */
    private static @Nullable Letters lettersAt(String text, int at, boolean firstBall) {
        for (Letters letters : FIVE_PIN_LETTERS) {
            if (text.regionMatches(true, at, letters.text, 0, letters.text.length())
                    && (firstBall || !letters.text.equals("HS"))) {
                return letters;
            }
        }
        return null;
    }

    private static void rollLetters(Scorer scorer, Letters letters) {
        if (scorer.state.rackBalls > 0 && scorer.state.allows(letters.count)) {
            scorer.warnings.accept(
                    scorer.nextBall() + ": `" + letters.text + "` is a mark for a first ball; here it counts as "
                            + letters.count,
                    scorer.offset);
        }
        scorer.roll(letters.count);
    }

    private static int number(Scorer scorer, String text, int from, int to) {
        return TokenParser.number(text.substring(from, to)).orElseThrow(() -> unreadable(scorer, text));
    }

    private static IllegalBallException unreadable(Scorer scorer, String text) {
        return scorer.refuse(
                Reason.BAD_MARK,
                "`" + Character.toString(text.codePointAt(scorer.offset)) + "` is not a " + scorer.state.rules.like()
                        + " mark: write X, /, -, F or a digit");
    }

    private static int skipSeparators(String text, int from) {
        int at = from;
        while (at < text.length() && isSeparator(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c == '|' || TokenParser.isSpace(c);
    }
}
