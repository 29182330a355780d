package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code expect} beside something that is played, if it has one. */
public final class Expect<T> {
    private final Node.@Nullable Mapping written;
    private final Expectation<T> expectation;

    Expect(Node.@Nullable Mapping written, Expectation<T> expectation) {
        this.written = written;
        this.expectation = expectation;
    }

    public static <T> Expect<T> nothing() {
        return new Expect<>(null, (actual, subject, checks) -> {});
    }

    /** Where a fact is expected, if it is. */
    public Optional<Node> of(String fact) {
        return written == null ? Optional.empty() : written.get(fact);
    }

    /** The label is what messages call the thing, such as "game 3"; empty for the scenario itself. */
    public void check(T played, String label, Checks checks) {
        expectation.check(played, label.isEmpty() ? "" : label + ": ", checks);
    }

    /** Checks something that the rules may have refused. A refusal that was not foreseen is all that is reported. */
    public void check(T played, Optional<Fault> refusal, String label, Checks checks) {
        if (refusal.isPresent() && of("error").filter(code -> !code.isNull()).isEmpty()) {
            checks.refuse(new Fault(
                    refusal.get().at(),
                    refusal.get().reason(),
                    label + ": " + refusal.get().text() + " (" + refusal.get().reason() + ")"));
        } else {
            check(played, label, checks);
        }
    }
}
