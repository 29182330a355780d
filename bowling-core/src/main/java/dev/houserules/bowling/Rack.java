package dev.houserules.bowling;

/**
 * The pins and their worth. A count does not say which pins fell, so an int called <em>layouts</em> records what may still be standing. With ten pins it has a bit for each pin. With five it has a bit for each of the 32 sets of pins that could be left.
 */
enum Rack {
    TEN(10, 10, 0x3ff) {
        @Override
        int worthOf(int pins) {
            return Integer.bitCount(pins);
        }

        @Override
        int afterCount(int layouts, int left) {
            return layouts;
        }

        @Override
        int afterLeave(int layouts, int leave) {
            return (leave & ~layouts) == 0 ? leave : IMPOSSIBLE;
        }
    },
    FIVE(5, 15, 1 << 31) {
        @Override
        int worthOf(int pins) {
            return 2 * Integer.bitCount(pins & 0b10001)
                    + 3 * Integer.bitCount(pins & 0b01010)
                    + 5 * Integer.bitCount(pins & 0b00100);
        }

        @Override
        int afterCount(int layouts, int left) {
            int after = IMPOSSIBLE;
            for (int leave = 0; leave < 32; leave++) {
                after |= worthOf(leave) == left ? afterLeave(layouts, leave) : IMPOSSIBLE;
            }
            return after;
        }

        @Override
        int afterLeave(int layouts, int leave) {
            for (int before = leave; before < 32; before++) {
                if ((layouts >>> before & 1) != 0 && (leave & ~before) == 0) {
                    return 1 << leave;
                }
            }
            return IMPOSSIBLE;
        }
    };

    static final int IMPOSSIBLE = 0;

    final int pins;
    final int worth;
    final int freshLayouts;

    Rack(int pins, int worth, int freshLayouts) {
        this.pins = pins;
        this.worth = worth;
        this.freshLayouts = freshLayouts;
    }

    abstract int worthOf(int pins);

    /** The layouts once only this much is left standing, or {@link #IMPOSSIBLE}. */
    abstract int afterCount(int layouts, int left);

    /** The layouts once these pins, at least one, are left standing, or {@link #IMPOSSIBLE}. */
    abstract int afterLeave(int layouts, int leave);
}
