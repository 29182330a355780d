package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Both ends are included, and one may be left out. */
record Range<T>(Optional<T> min, Optional<T> max) {
    static final class Reader<T> {
        private final Key<T> min;
        private final Key<T> max;
        private final Form form;
        private final Comparator<T> order;

        Reader(ValueReader<T> end, Comparator<T> order) {
            this.min = Key.of("min", end, "The least that passes.");
            this.max = Key.of("max", end, "The most that passes.");
            this.form = Form.of("a range", min, max);
            this.order = order;
        }

        Optional<Range<T>> read(Node node, String what, Faults faults) {
            Fields ends = form.read(node, what, faults).orElseThrow();
            ends.requireAny(List.of(min, max), faults);
            Range<T> range = new Range<>(ends.get(min), ends.get(max));
            if (range.min.isPresent() && range.max.isPresent() && order.compare(range.min.get(), range.max.get()) > 0) {
                return faults.refuse(node, Fault.BAD_VALUE, "this range has its min above its max");
            }
            return Optional.of(range);
        }

        Map<String, Object> schema() {
            return Schemas.anyOf(Schemas.with(form.schema(), "minProperties", 1), Schemas.type("number"));
        }
    }

    @Override
    public String toString() {
        if (min.isPresent() && max.isPresent()) {
            return min.get() + " to " + max.get();
        }
        return min.map(least -> "at least " + least).orElseGet(() -> "at most " + max.orElseThrow());
    }
}
