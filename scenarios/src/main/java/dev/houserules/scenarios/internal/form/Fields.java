package dev.houserules.scenarios.internal.form;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A map read by its {@link Form}. A key whose value had a fault is there, but has no value. */
public final class Fields {
    /** After an unknown key, a missing one is not reported: the first is most likely the second, misspelt. */
    boolean hasUnknownKey;

    private final Form form;
    private final Node node;
    private final Node.@Nullable Entry[] entries;
    private final @Nullable Object[] values;

    Fields(Form form, Node node) {
        this.form = form;
        this.node = node;
        this.entries = new Node.Entry[form.keys.size()];
        this.values = new Object[form.keys.size()];
    }

    void set(int index, Node.Entry entry, @Nullable Object value) {
        entries[index] = entry;
        values[index] = value;
    }

    public Node node() {
        return node;
    }

    /** Whether its form has this key. The other methods take only such keys. */
    public boolean allows(Key<?> key) {
        return form.keys.contains(key);
    }

    public boolean has(Key<?> key) {
        return entries[form.keys.indexOf(key)] != null;
    }

    /** The key's value, or the whole map when the key is absent: the most specific place to blame. */
    public Node at(Key<?> key) {
        Node.Entry entry = entries[form.keys.indexOf(key)];
        return entry == null ? node : entry.value();
    }

    /** The key itself, or the whole map when it is absent. */
    public Node keyAt(Key<?> key) {
        Node.Entry entry = entries[form.keys.indexOf(key)];
        return entry == null ? node : entry.key();
    }

    @SuppressWarnings("unchecked") // The key's own type put it there.
    public <T> Optional<T> get(Key<T> key) {
        return Optional.ofNullable((T) values[form.keys.indexOf(key)]);
    }

    public <T> List<T> list(Key<List<T>> key) {
        return get(key).orElse(List.of());
    }

    public boolean isSet(Key<Boolean> key) {
        return get(key).orElse(false);
    }

    public void require(Key<?> key, Faults faults) {
        if (!has(key) && !hasUnknownKey) {
            faults.add(node, Fault.MISSING_KEY, form.noun + " needs " + key);
        }
    }

    /** The one of these keys that is there. Having several is a fault. */
    public Optional<Key<?>> atMostOne(List<Key<?>> choices, Faults faults) {
        Key<?> found = null;
        for (Key<?> key : choices) {
            if (has(key) && found != null) {
                return faults.refuse(
                        keyAt(keyAt(key).line() >= keyAt(found).line() ? key : found),
                        Fault.BAD_VALUE,
                        form.noun + " cannot have both " + found + " and " + key);
            }
            found = has(key) ? key : found;
        }
        return Optional.ofNullable(found);
    }

    /** The one of these keys that is there. Having none, or several, is a fault. */
    public Optional<Key<?>> exactlyOne(List<Key<?>> choices, Faults faults) {
        Optional<Key<?>> found = atMostOne(choices, faults);
        if (found.isEmpty()) {
            requireAny(choices, faults);
        }
        return found;
    }

    public void requireAny(List<Key<?>> choices, Faults faults) {
        if (!hasUnknownKey && choices.stream().noneMatch(this::has)) {
            faults.add(
                    node,
                    Fault.MISSING_KEY,
                    form.noun + " needs one of "
                            + choices.stream().map(Key::toString).collect(joining(", ")));
        }
    }
}
