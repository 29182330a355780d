package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.source.Node;

/** What a number or a chance must be: one value, or a range with both ends included. */
public sealed interface NumberExpectation extends Expectation permits ExpectedNumber, ExpectedChance {
    boolean matches(Number actual);

    /** The least that passes; negative infinity if there is none. */
    double min();

    /** The most that passes; positive infinity if there is none. */
    double max();

    /** The actual value as a message shows it beside this. */
    default String shown(Number actual) {
        return actual.toString();
    }

    default boolean isRange() {
        return at() instanceof Node.Mapping;
    }
}
