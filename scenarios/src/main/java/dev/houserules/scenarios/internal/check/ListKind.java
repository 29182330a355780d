package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A list, matched whole and in order. */
final class ListKind<V> extends Kind<List<V>> {
    private final Kind<V> item;

    ListKind(Kind<V> item) {
        this.item = item;
    }

    @Override
    protected Optional<Expectation<List<V>>> read(Node node, String what, Scope scope) {
        if (!(node instanceof Node.Sequence list)) {
            return ValueReaders.wrong(node, what, "a list, as in [a, b]", scope.faults());
        }
        List<Expectation<V>> items = new ArrayList<>();
        list.items().forEach(each -> item.read(each, what, scope).ifPresent(items::add));
        return Optional.of((actual, subject, checks) -> {
            if (actual.size() != items.size() || items.isEmpty()) {
                checks.compare(
                        actual.size() == items.size(),
                        node,
                        subject,
                        () -> shown(actual),
                        () -> Words.shortened(node.written(), 200));
                return;
            }
            for (int i = 0; i < items.size(); i++) {
                items.get(i)
                        .check(
                                actual.get(i),
                                subject + (subject.matches(".* no\\. \\d+") ? " " + shown(actual) + ":" : "") + " no. "
                                        + (i + 1),
                                checks);
            }
        });
    }

    @Override
    boolean declares(String fact) {
        return item.declares(fact);
    }

    /** A view, so that a report of many games never holds them all twice. */
    @Override
    public Object plain(List<V> values) {
        return new AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return item.plain(values.get(index));
            }

            @Override
            public int size() {
                return values.size();
            }
        };
    }

    @Override
    protected Map<String, Object> schema() {
        return Schemas.array(item.schema());
    }
}
