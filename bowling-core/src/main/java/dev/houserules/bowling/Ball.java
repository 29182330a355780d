package dev.houserules.bowling;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One delivery, as the sheet records it. Immutable, and equal to the same delivery in any frame. */
public final class Ball {
    /** What a ball did to the rack. */
    public enum Kind {
        /** It left pins standing. */
        OPEN(0),
        /** It cleared a fresh rack. */
        STRIKE(2),
        /** It was the second at a rack, and cleared it. */
        SPARE(1),
        /** It was the third at a rack, and cleared it: no bonus. */
        CLEARED(0);

        final int bonusBalls;

        Kind(int bonusBalls) {
            this.bonusBalls = bonusBalls;
        }
    }

    // A game stores each ball as one int: the count, these flags, then the kind, the frame and the leave.
    static final int FOUL = 1 << 4;
    static final int SPLIT = 1 << 5;
    static final int FRESH_RACK = 1 << 6;
    static final int FILL = 1 << 7;
    static final int FREE = 1 << 8;
    private static final int KIND_SHIFT = 9;
    private static final int FRAME_SHIFT = 11;
    private static final int FRAME_MASK = 0x1f;
    private static final int HAS_LEAVE = 1 << 16;
    private static final int LEAVE_SHIFT = 17;
    private static final Kind[] KINDS = Kind.values();

    private final int bits;

    Ball(int bits) {
        this.bits = bits;
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave memory.
    static int pack(int count, Kind kind, int frame) {
        return count | kind.ordinal() << KIND_SHIFT | frame << FRAME_SHIFT;
    }

    static int packLeave(Pins leave) {
        return HAS_LEAVE | leave.mask() << LEAVE_SHIFT;
    }

    static int countOf(int bits) {
        return bits & 0xf;
    }

    static Kind kindOf(int bits) {
        return KINDS[bits >> KIND_SHIFT & 3];
    }

    static int frameOf(int bits) {
        return bits >> FRAME_SHIFT & FRAME_MASK;
    }

    /** Returns the pins that count for this ball; in five-pin, their worth. */
    public int count() {
        return countOf(bits);
    }

    /** Returns what it did to the rack. */
    public Kind kind() {
        return kindOf(bits);
    }

    /** Returns whether the bowler fouled. */
    public boolean isFoul() {
        return (bits & FOUL) != 0;
    }

    /** Returns whether it is a {@linkplain RuleSet#withFreeStrikes free strike}, which is on the sheet but was never thrown. */
    public boolean isFree() {
        return (bits & FREE) != 0;
    }

    /** Returns whether it left a split, as its leave shows or the sheet says. */
    public boolean isSplit() {
        return (bits & SPLIT) != 0;
    }

    /** Returns whether it was the first ball at a full rack, in a new frame or among the fill balls. */
    public boolean isFirstOfRack() {
        return (bits & FRESH_RACK) != 0;
    }

    /** Returns the pins left standing, if they were recorded. */
    public Optional<Pins> leave() {
        return (bits & HAS_LEAVE) == 0 ? Optional.empty() : Optional.of(Pins.ofMask(bits >>> LEAVE_SHIFT));
    }

    /**
     * Returns the mark on a sheet: {@code X}, {@code /}, {@code -}, {@code F}, a digit, or {@code (8)} for a split. In
     * five-pin, what does not fit one character is in square brackets: {@code [12]}, {@code [F8]}.
     */
    public String mark() {
        int count = count();
        if (isFoul()) {
            return count == 0 ? "F" : "[F" + count + "]";
        }
        if (kind() != Kind.OPEN) {
            return kind() == Kind.SPARE ? "/" : "X";
        }
        if (isSplit()) {
            return "(" + count + ")";
        }
        return count == 0 ? "-" : count > 9 ? "[" + count + "]" : Integer.toString(count);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ball that && anywhere() == that.anywhere();
    }

    @Override
    public int hashCode() {
        return anywhere();
    }

    private int anywhere() {
        return bits & ~(FILL | FRAME_MASK << FRAME_SHIFT);
    }

    @Override
    public String toString() {
        return mark();
    }
}
