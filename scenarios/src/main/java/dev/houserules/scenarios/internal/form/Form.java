package dev.houserules.scenarios.internal.form;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A map with known keys. Any other key is a fault, which is what keeps a misspelling from passing. */
public final class Form implements ValueReader<Fields> {
    final List<Key<?>> keys;
    final String noun;
    private final List<Key<?>> required;
    private final boolean mayBeBare;
    private final Map<String, Integer> indices = new HashMap<>();

    private Form(String noun, List<Key<?>> keys, List<Key<?>> required, boolean mayBeBare) {
        this.noun = noun;
        this.keys = keys;
        this.required = required;
        this.mayBeBare = mayBeBare && required.isEmpty();
        for (int i = 0; i < keys.size(); i++) {
            indices.put(keys.get(i).name(), i);
            indices.put(Words.fold(keys.get(i).name()), i);
        }
    }

    /** The noun is what messages call it, such as "a character". */
    public static Form of(String noun, Key<?>... keys) {
        return new Form(noun, List.of(keys), List.of(), false);
    }

    /** A form with this one's keys and more. */
    public Form plus(String newNoun, Key<?>... more) {
        List<Key<?>> all = new ArrayList<>(keys);
        all.addAll(List.of(more));
        return new Form(newNoun, all, required, mayBeBare);
    }

    public Form requiring(Key<?>... needed) {
        return new Form(noun, keys, List.of(needed), mayBeBare);
    }

    /** Lets the key be written with no value, as in {@code odds:}, which then takes every default. A required key rules that out. */
    public Form orBare() {
        return new Form(noun, keys, required, true);
    }

    /** Its fields where nothing was written. */
    public Fields empty(Node at) {
        return new Fields(this, at);
    }

    @Override
    public Optional<Fields> read(Node node, String what, Faults faults) {
        Fields fields = new Fields(this, node);
        if (mayBeBare && node.isNull()) {
            return Optional.of(fields);
        }
        if (!(node instanceof Node.Mapping map)) {
            return faults.refuse(
                    node,
                    Fault.BAD_VALUE,
                    noun + " must be a map with keys such as " + keys.get(0) + ", not " + node.shown());
        }
        for (Node.Entry entry : map.entries()) {
            int index = indexOf(entry.key().text());
            if (index >= 0 && ValueReaders.isFirst(entry, !fields.has(keys.get(index)), faults)) {
                Key<?> key = keys.get(index);
                fields.set(
                        index,
                        entry,
                        key.type.read(entry.value(), key.name(), faults).orElse(null));
            } else if (index < 0 && !Words.isExtension(entry.key().text())) {
                fields.hasUnknownKey = true;
                faults.add(
                        entry.key(),
                        Fault.UNKNOWN_KEY,
                        noun + " has no key " + entry.key().shown() + hint(entry));
            }
        }
        for (Key<?> key : required) {
            fields.require(key, faults);
        }
        return Optional.of(fields);
    }

    private String hint(Node.Entry entry) {
        String typed = entry.key().text();
        for (Key<?> key : keys) {
            if (key.type.declares(typed)) {
                return "; it belongs under " + key;
            }
        }

        List<String> names = keys.stream().map(Key::name).toList();
        return entry.value().isBlank()
                        && !typed.contains(":")
                        && !entry.key().startsWith(typed + ":")
                        && Words.closest(typed, names).isEmpty()
                ? "; inside { }, put quotes around text that has commas"
                : Words.hint(typed, names);
    }

    private int indexOf(String typed) {
        Integer exact = indices.get(typed);
        return exact != null ? exact : indices.getOrDefault(Words.fold(typed), -1);
    }

    @Override
    public boolean declares(String key) {
        return indexOf(key) >= 0;
    }

    @Override
    public Map<String, Object> schema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        keys.forEach(key -> properties.put(key.name(), Schemas.with(key.type.schema(), "description", key.help)));
        return Schemas.with(
                Schemas.object(properties),
                "type",
                mayBeBare ? List.of("object", "null") : "object",
                "required",
                required.stream().map(Key::name).toList());
    }
}
