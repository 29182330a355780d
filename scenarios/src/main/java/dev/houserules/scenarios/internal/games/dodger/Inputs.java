package dev.houserules.scenarios.internal.games.dodger;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Pilot;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keys over time, written as ticks and keys: {@code 10 down, 5 down+right}. No key is held after the last. */
public final class Inputs {
    private static final Pattern HOLD = Pattern.compile("(\\d{1,8})\\s*([a-z][a-z+\\s]{0,60})");
    private static final Map<String, Keys> ARROWS =
            Map.of("up", Keys.UP, "down", Keys.DOWN, "left", Keys.LEFT, "right", Keys.RIGHT, "none", Keys.NONE);

    static final ValueReader<Inputs> TYPE = ValueReader.of(
            () -> Schemas.anyOf(Schemas.type("string"), Schemas.array(Schemas.type("string"))),
            (node, what, faults) -> {
                Inputs inputs = new Inputs();
                for (Node part : node instanceof Node.Sequence list ? list.items() : List.of(node)) {
                    ValueReaders.TEXT.read(part, what, faults).ifPresent(text -> inputs.read(text, faults));
                }
                return Optional.of(inputs);
            });

    private record Hold(long ticks, Keys keys) {}

    private final List<Hold> holds = new ArrayList<>();

    /** Holds keys for some more ticks. */
    public void add(long ticks, Keys keys) {
        int last = holds.size() - 1;
        if (last >= 0 && holds.get(last).keys == keys) {
            holds.set(last, new Hold(holds.get(last).ticks + ticks, keys));
        } else if (ticks > 0) {
            holds.add(new Hold(ticks, keys));
        }
    }

    private void read(Node.Scalar text, Faults faults) {
        for (Matcher part = Pattern.compile("[^,;\\s][^,;\\n]*").matcher(text.text()); part.find(); ) {
            Matcher hold = HOLD.matcher(part.group().toLowerCase(Locale.ROOT));
            if (!hold.matches()) {
                faults.add(
                        text.at(part.start()),
                        Fault.BAD_VALUE,
                        Words.quote(part.group()) + " is not ticks and keys, as in 10 down+right");
                continue;
            }
            Set<Keys> held = EnumSet.noneOf(Keys.class);
            for (String key : Splitter.on('+').trimResults().split(hold.group(2))) {
                if (ARROWS.containsKey(key)) {
                    held.add(ARROWS.get(key));
                } else {
                    faults.add(
                            text.at(part.start()),
                            Fault.BAD_VALUE,
                            "there is no key " + Words.quote(key) + Words.hint(key, new TreeSet<>(ARROWS.keySet())));
                }
            }
            add(Long.parseLong(hold.group(1)), held.stream().reduce(Keys.NONE, Keys::plus));
        }
    }

    /** A pilot that presses these keys, once. */
    Pilot pilot() {
        return new Pilot() {
            private int current;
            private long held;

            @Override
            public Keys steer(Flight flight) {
                if (current < holds.size() && held == holds.get(current).ticks) {
                    current++;
                    held = 0;
                }
                held++;
                return current < holds.size() ? holds.get(current).keys : Keys.NONE;
            }
        };
    }

    @Override
    public String toString() {
        return holds.stream().map(hold -> hold.ticks + " " + hold.keys).collect(joining(", "));
    }
}
