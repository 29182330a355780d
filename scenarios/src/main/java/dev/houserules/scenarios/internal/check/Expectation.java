package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.function.Predicate;

/** What a file says that one fact must be. */
public sealed interface Expectation
        permits Expectation.Parts,
                Expectation.Items,
                Expectation.NoValue,
                Expectation.Blank,
                Expectation.Equal,
                NumberExpectation {
    /** Where it is written. */
    Node at();

    /** What is expected, as a message shows it. */
    default String shown() {
        return Words.shortened(at().written(), 200);
    }

    /** A map, matched on the keys that it names. */
    record Parts(Node at, List<Part> parts) implements Expectation {}

    record Part(String key, Expectation expectation) {}

    /** A list, matched whole and in order. */
    record Items(Node at, List<Expectation> items) implements Expectation {}

    /** {@code null}. */
    record NoValue(Node at) implements Expectation {
        @Override
        public String shown() {
            return "null";
        }
    }

    /** A value or a whole {@code expect} that was left empty, for an update to fill. Nothing matches it. */
    record Blank(Node at) implements Expectation {
        @Override
        public String shown() {
            return "nothing yet";
        }
    }

    /** A word or a name. The test is given a value of the fact's own type. */
    record Equal(Node at, String shown, Predicate<Object> test) implements Expectation {}
}
