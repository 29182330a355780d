package dev.houserules.bowling;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of pins, numbered 1 to 10 from the headpin back; in five-pin, 1 to 5 from the left. Immutable. */
public final class Pins {
    /** No pins: the leave of a strike or a spare. */
    public static final Pins NONE = new Pins(0);

    /** Pairs of pins with no gap between them that makes a split. */
    private static final int[][] LINKS = {
        {2, 4}, {2, 5}, {3, 5}, {3, 6}, {4, 7}, {4, 8}, {5, 8}, {5, 9}, {6, 9}, {6, 10}, {2, 8}, {3, 9}
    };

    /** A pin, then the two that stand side by side just behind it. */
    private static final int[][] TRIANGLES = {{1, 2, 3}, {2, 4, 5}, {3, 5, 6}, {4, 7, 8}, {5, 8, 9}, {6, 9, 10}};

    private final int mask;

    private Pins(int mask) {
        this.mask = mask;
    }

    static Pins ofMask(int mask) {
        return new Pins(mask);
    }

    /** Returns these pins, each from 1 to 10 and named once. */
    public static Pins of(int... numbers) {
        int mask = 0;
        for (int pin : numbers) {
            if (pin < 1 || pin > 10) {
                throw new IllegalArgumentException("there is no pin " + pin);
            }
            if ((mask & bit(pin)) != 0) {
                throw new IllegalArgumentException("pin " + pin + " is named twice");
            }
            mask |= bit(pin);
        }
        return new Pins(mask);
    }

    /**
     * Reads pins joined by hyphens, such as {@code 7-10}, or {@code .} for none.
     *
     * @throws IllegalArgumentException if the text is neither
     */
    public static Pins parse(String text) {
        if (text.equals(".")) {
            return NONE;
        }
        String[] parts = text.replace('–', '-').split("-", -1);
        int[] numbers = new int[parts.length];
        for (int i = 0; i < parts.length; i++) {
            numbers[i] = TokenParser.number(parts[i])
                    .orElseThrow(() -> new IllegalArgumentException(
                            "a leave is the pins left standing, such as 7-10, or . for none"));
        }
        return of(numbers);
    }

    /** Returns the pins' numbers in order. */
    public List<Integer> numbers() {
        return IntStream.rangeClosed(1, 10).filter(this::contains).boxed().collect(Lists.unmodifiable());
    }

    /** Returns whether a pin is among these. */
    public boolean contains(int pin) {
        return pin >= 1 && pin <= 10 && (mask & bit(pin)) != 0;
    }

    /**
     * Returns whether these pins are a split in the ten-pin layout, by USBC rule 2h: the headpin is down, and so is a
     * pin between standing pins (7-9) or just ahead of two of them (5-6, 4-5-8).
     */
    public boolean isSplit() {
        return !contains(1) && (hasGapAheadOfTwo() || hasSeveralGroups());
    }

    private boolean hasGapAheadOfTwo() {
        for (int[] triangle : TRIANGLES) {
            if (!contains(triangle[0]) && contains(triangle[1]) && contains(triangle[2])) {
                return true;
            }
        }
        return false;
    }

    private boolean hasSeveralGroups() {
        int group = Integer.lowestOneBit(mask);
        for (int before = 0; before != group; ) {
            before = group;
            for (int[] link : LINKS) {
                int pair = bit(link[0]) | bit(link[1]);
                group |= (group & pair) != 0 ? pair & mask : 0;
            }
        }
        return group != mask;
    }

    int mask() {
        return mask;
    }

    private static int bit(int pin) {
        return 1 << (pin - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pins that && mask == that.mask;
    }

    @Override
    public int hashCode() {
        return mask;
    }

    /** Returns the form that {@link #parse} reads. */
    @Override
    public String toString() {
        return mask == 0 ? "." : numbers().stream().map(String::valueOf).collect(joining("-"));
    }
}
