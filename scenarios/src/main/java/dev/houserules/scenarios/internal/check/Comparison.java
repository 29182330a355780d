package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One expected value beside the actual one. */
public final class Comparison {
    private final Subject subject;
    private final Expectation expected;
    private final boolean passed;

    Comparison(Subject subject, Expectation expected, boolean passed) {
        this.subject = subject;
        this.expected = expected;
        this.passed = passed;
    }

    /** The keys and list indices of the fact. */
    public List<Object> path() {
        return List.copyOf(subject.path());
    }

    /** What messages call the fact, such as "game 3: score". */
    public String subject() {
        return subject.words();
    }

    public Expectation expected() {
        return expected;
    }

    public Fact<?> actual() {
        return subject.fact();
    }

    public boolean passed() {
        return passed;
    }

    /** Whether a {@code *} asked for it, so that what is written is expected of other facts too. */
    boolean isUnderWildcard() {
        return subject.isUnderWildcard();
    }

    /** Whether it passed beyond doubt: the value is exact, or its whole interval would pass. */
    public boolean isConfirmed() {
        return passed && Doubt.of(expected, actual()).flatMap(Doubt::crossedEnd).isEmpty();
    }

    /** Says why a number has no chances, or that more trials could change the verdict on a range, or undo the miss of a single value. */
    Optional<Fault> warning() {
        Subject whole = subject.parent();
        if (actual().value() == null && whole != null && whole.fact().value() instanceof Distribution) {
            return Optional.of(new Fault(
                    expected.at(), Fault.WARNING, subject() + " has no value, because " + Distribution.TOO_VARIED));
        }
        return Doubt.of(expected, actual())
                .flatMap(Doubt::warning)
                .map(text -> new Fault(expected.at(), Fault.WARNING, subject() + text));
    }

    /** The actual value as a message shows it. */
    public String shownActual() {
        return expected instanceof NumberExpectation range && actual().value() instanceof Number number
                ? range.shown(number)
                : subject.shown();
    }

    /** How far a number is from the nearest that would pass; empty for anything else. */
    public OptionalDouble distance() {
        if (expected instanceof NumberExpectation range && actual().value() instanceof Number number) {
            return OptionalDouble.of(
                    passed
                            ? 0
                            : Math.max(
                                    0,
                                    Math.max(range.min() - number.doubleValue(), number.doubleValue() - range.max())));
        }
        return OptionalDouble.empty();
    }

    /** The place in the file, and both values in a sentence. */
    public Fault asFault() {
        String wanted = actual().value() == null && expected instanceof NumberExpectation
                ? expected.at().written()
                : expected.shown();
        return new Fault(expected.at(), Fault.EXPECTATION, subject() + " is " + shownActual() + ", expected " + wanted);
    }
}
