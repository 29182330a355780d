package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.sheet.Written;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.stream.Stream;

/** The most that an average, or a number measured against one, can be. It is known only once the rules are read. */
public record PinLimit(int most, Faults faults) {
    /** Leaves the upper limit to {@link #check}. */
    static final ValueReader<Integer> PINS = ValueReaders.whole(0, Integer.MAX_VALUE);

    /** An average may come from another league, so any that a built-in set allows is taken. */
    static PinLimit of(Stream<RuleSet> played, Faults faults) {
        return new PinLimit(
                Stream.concat(RuleSet.all().stream(), played)
                        .mapToInt(RuleSet::perfectScore)
                        .max()
                        .orElseThrow(),
                faults);
    }

    public void check(Fields fields, Key<Integer> key) {
        Written.of(fields, key).ifPresent(pins -> check(pins, key.name()));
    }

    void check(Written<Integer> pins, String what) {
        if (pins.value() > most) {
            ValueReaders.whole(0, most).read(pins.at(), what, faults);
        }
    }
}
