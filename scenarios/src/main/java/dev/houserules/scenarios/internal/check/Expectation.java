package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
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

    /** A map, matched on the keys that it names, and with a wildcard on all its other names. */
    record Parts(Node at, List<Part> parts, Optional<Wildcard> wildcard) implements Expectation {
        Parts(Node at, List<Part> parts) {
            this(at, parts, Optional.empty());
        }
    }

    /** A {@code *} in place of a name, and what it expects of each. */
    record Wildcard(Node key, String domain, Expectation expectation) {
        static final String KEY = "*";

        Fault checksNothing() {
            return new Fault(
                    key,
                    Fault.BAD_VALUE,
                    "this `*` would check nothing: there is no other " + domain + " for it to stand for");
        }
    }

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
