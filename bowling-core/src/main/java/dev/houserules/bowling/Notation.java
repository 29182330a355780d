package dev.houserules.bowling;

import java.util.function.ObjIntConsumer;

/** The ways in which people type a game. Letters may be in either case. */
public enum Notation {
    /**
     * One token a ball, parted by spaces, commas, semicolons or {@code &}: a count, {@code X}, {@code /}, {@code -},
     * {@code F} ({@code F8} in five-pin), or a repeat such as {@code 17x0}.
     */
    ROLLS,

    /**
     * A score sheet, one character a ball: {@code X 7/ 9- (8)1}. Frames are parted by spaces, commas or {@code |}, or
     * all run together. Five-pin adds {@code H} 5, {@code S} 8, {@code C} 10, {@code A} 11, {@code L} and {@code R} 13,
     * and any count or foul in square brackets. A first ball may also be {@code HP} 5, {@code HS} 8, or {@code CO} or
     * {@code C/O} 10. A mark may be followed by its leave in braces, as in {@code 8{7-10}}. A free strike is shown as
     * {@code X}, though the other notations leave it out.
     */
    MARKS,

    /** One token a ball: the pins left standing ({@code 7-10}), {@code .} for none, or {@code F}. */
    LEAVES;

    /** Returns {@link #ROLLS} if every token is one and none is above a full rack, else {@link #MARKS}. */
    public static Notation guess(RuleSet rules, String text) {
        return TokenParser.areRolls(rules, text) ? ROLLS : MARKS;
    }

    /**
     * Reads a game, complete or not.
     *
     * @throws IllegalBallException at the first ball that is unreadable or breaks the rules
     */
    public BowlingGame parse(RuleSet rules, String text) {
        return read(new Scorer(rules), text);
    }

    /**
     * Reads a game, and reports each ball that counts but looks like a slip: a five-pin letter after the first ball.
     *
     * @param warnings takes a message, and the offset in the text at which the ball starts
     * @throws IllegalBallException at the first ball that is unreadable or breaks the rules
     */
    public BowlingGame parse(RuleSet rules, String text, ObjIntConsumer<String> warnings) {
        Scorer scorer = new Scorer(rules);
        scorer.warnings = warnings;
        return read(scorer, text);
    }

    /**
     * Reads more balls onto a game. The game already has any free strike that it has reached, so do not repeat that one.
     *
     * @throws IllegalBallException at the first ball that is unreadable or breaks the rules
     */
    public BowlingGame append(BowlingGame game, String text) {
        return read(game.scorer(), text);
    }

    /**
     * Reads other balls for one frame of a game, as {@link BowlingGame#withFrame(int, int...)} does for counts.
     *
     * @throws IllegalBallException at the first ball that is unreadable, breaks the rules or is past the frame's end
     * @throws IllegalArgumentException if the frame cannot be corrected, or the balls do not finish it
     */
    public BowlingGame replaceFrame(BowlingGame game, int number, String text) {
        return FrameCorrection.apply(game, number, scorer -> read(scorer, text));
    }

    private BowlingGame read(Scorer scorer, String text) {
        switch (this) {
            case ROLLS -> TokenParser.readRolls(scorer, text);
            case MARKS -> MarksParser.read(scorer, text);
            case LEAVES -> TokenParser.readLeaves(scorer, text);
        }
        return scorer.game();
    }
}
