package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The species, the items, the gems or the conditions of a scenario, with each {@code like} followed to the entry that it names. */
final class Definitions<T> {
    private static final int MAX_COPIES = 64;

    private final String noun;
    private final Faults faults;
    private final Names names;
    private final Names written;
    private final Map<String, Definition<T>> defined = new HashMap<>();

    /** Entries of the file being added that are not yet in {@link #defined}. */
    private final Map<String, ValueReaders.Named<Fields>> waiting = new HashMap<>();

    /** The entries being defined. Each is like the next. */
    private final List<String> chain = new ArrayList<>();

    Definitions(String noun, Map<String, T> builtIn, Faults faults) {
        this.noun = noun;
        this.faults = faults;
        this.names = Names.ofKeys(noun, List.of());
        this.written = Names.ofKeys(noun, List.of());
        builtIn.forEach(this::addBuiltIn);
    }

    Names names() {
        return names;
    }

    /** The names that files define, in their own spelling even where they replace a built-in entry. */
    List<String> written() {
        return written.all();
    }

    void addBuiltIn(String name, T entry) {
        defined.put(names.add(name), new Definition<>(name, Optional.of(entry), List.of()));
    }

    /** Adds one file's entries, which replace earlier ones of their names, and returns them in the order written. */
    List<Definition<T>> add(List<ValueReaders.Named<Fields>> entries) {
        List<String> added = new ArrayList<>();
        for (ValueReaders.Named<Fields> entry : entries) {
            String name = names.add(entry.name().text());
            written.add(entry.name().text());
            added.add(name);
            waiting.put(name, entry);
        }
        return added.stream().map(this::define).toList();
    }

    private Definition<T> define(String name) {
        ValueReaders.Named<Fields> entry = waiting.remove(name);
        if (entry != null) {
            chain.add(name);
            Definition<T> original = entry.value()
                    .get(CatalogueKeys.LIKE)
                    .flatMap(like -> original(name, like))
                    .orElse(Definition.empty(name));
            chain.remove(name);
            defined.put(name, original.copy(name, entry.value()));
        }
        return requireNonNull(defined.get(name));
    }

    private Optional<Definition<T>> original(String name, Node.Scalar like) {
        Optional<String> found = names.find(like.text());
        if (found.isEmpty() || (found.get().equals(name) && !defined.containsKey(name))) {
            // An entry's own name would be a useless suggestion.
            List<String> others =
                    names.all().stream().filter(other -> !other.equals(name)).toList();
            return Names.ofKeys(noun, others).resolve(like, faults).map(this::define);
        }
        String target = found.get();
        if (!target.equals(name) && chain.contains(target)) {
            String circle = chain.subList(chain.indexOf(target), chain.size()).stream()
                    .map(link -> "`" + link + "`")
                    .collect(joining(", which is like "));
            return faults.refuse(
                    like, Fault.BAD_VALUE, "`like` goes round in a circle: `" + name + "` is like " + circle);
        }
        checkLength(chain.size(), like);
        Definition<T> original = define(target);
        checkLength(original.written().size(), like);
        return Optional.of(original);
    }

    private static void checkLength(int copies, Node like) {
        if (copies > MAX_COPIES) {
            throw new FaultException(like, Fault.LIMIT, "a chain of `like` is past the limit of 64 copies");
        }
    }
}
