package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is played, and the {@code expect} beside it. It is listed even without one, since the rules may refuse it.
 *
 * @param part the key of the thing among the scenario's facts, such as "games"; empty for the scenario itself
 * @param key its index in that list or its name in that map; empty if the part is the thing itself
 */
public record Expect(
        String part, Optional<Object> key, @Nullable Expectation expectation) {
    /** The index counts from 0, and is -1 if the part is not a list. */
    public Expect(String part, int index, @Nullable Expectation expectation) {
        this(part, index < 0 ? Optional.empty() : Optional.of(index), expectation);
    }

    /** Where a fact is expected, if it is. */
    public Optional<Node> of(String fact) {
        return expectation != null && expectation.at() instanceof Node.Mapping map ? map.get(fact) : Optional.empty();
    }

    public boolean isOfOdds() {
        return part.equals(Facts.ODDS);
    }

    public boolean foreseesRefusal() {
        return of(Facts.ERROR).filter(code -> !code.isNull()).isPresent();
    }

    /** What messages call it, such as "game 3". */
    String label(Fact<?> thing) {
        return thing.label()
                .or(() -> key.map(which -> part.substring(0, part.length() - 1) + " "
                        + (which instanceof Integer index ? index + 1 : which)))
                .orElse(part);
    }
}
