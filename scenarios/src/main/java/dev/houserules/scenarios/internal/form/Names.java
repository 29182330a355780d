package dev.houserules.scenarios.internal.form;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Things that a scenario refers to by name, in the order declared. */
public final class Names {
    private final String noun;
    private final UnaryOperator<String> matching;
    private final boolean declaredByKeys;
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<String> declared = new ArrayList<>();
    private final Map<String, List<String>> groups = new LinkedHashMap<>();
    private final List<Node.Scalar> asked = new ArrayList<>();
    private boolean isOpen;

    private Names(String noun, UnaryOperator<String> matching, boolean declaredByKeys, Collection<String> names) {
        this.noun = noun;
        this.matching = matching;
        this.declaredByKeys = declaredByKeys;
        names.forEach(this::add);
    }

    /** Names that match as typed, however their accents are encoded. */
    public static Names ofPeople(String noun) {
        return new Names(noun, Words::composed, false, List.of());
    }

    /** Names that match in any spelling, as keywords do. */
    public static Names ofThings(String noun, Collection<String> names) {
        return new Names(noun, Words::fold, false, names);
    }

    /** Things that a file defines as the keys of a map, where an x- key defines nothing. */
    public static Names ofKeys(String noun, Collection<String> names) {
        return new Names(noun, Words::fold, true, names);
    }

    /** Names that are known only after playing. Any is accepted, and those {@link #asked} for can be judged then. */
    public static Names ofAnything(String noun) {
        Names names = ofPeople(noun);
        names.isOpen = true;
        return names;
    }

    /** Whether any name is accepted. */
    public boolean isOpen() {
        return isOpen;
    }

    /** The names that have been resolved so far, each at its place in the file. Only {@link #ofAnything} keeps them. */
    public List<Node.Scalar> asked() {
        return List.copyOf(asked);
    }

    /** Adds a name unless it is here, and returns it as first declared. */
    public String add(String name) {
        if (indices.putIfAbsent(matching.apply(name), declared.size()) == null) {
            declared.add(name);
        }
        return find(name).orElseThrow();
    }

    /** Adds a name that must be new, and returns whether it was. */
    public boolean declare(Node.Scalar name, Faults faults) {
        boolean isNew = isFree(name, faults);
        if (isNew) {
            add(name.text());
        }
        return isNew;
    }

    /** Adds some members, and a name for all of them. Every name must be new, and it returns whether they were. */
    public boolean declareGroup(Node.Scalar name, List<String> members, Faults faults) {
        boolean areNew = isFree(name, faults) && members.stream().allMatch(member -> isFree(name.with(member), faults));
        if (areNew) {
            members.forEach(this::add);
            groups.put(matching.apply(name.text()), List.copyOf(members));
        }
        return areNew;
    }

    private boolean isFree(Node.Scalar name, Faults faults) {
        boolean isNew = find(name.text()).isEmpty() && !groups.containsKey(matching.apply(name.text()));
        if (!isNew) {
            faults.add(
                    name, Fault.DUPLICATE, "there is already " + Words.withArticle(noun) + " called " + name.shown());
        }
        return isNew;
    }

    public Optional<String> find(String typed) {
        return isOpen
                ? Optional.of(matching.apply(typed))
                : Optional.ofNullable(indices.get(matching.apply(typed))).map(declared::get);
    }

    public Optional<String> resolve(Node.Scalar typed, Faults faults) {
        if (isOpen) {
            asked.add(typed);
        }
        List<String> members = groups.get(matching.apply(typed.text()));
        if (members != null) {
            return faults.refuse(
                    typed,
                    Fault.UNKNOWN_NAME,
                    typed.shown() + " is a group, and one " + noun + " is needed here; write "
                            + Words.quote(members.get(0)));
        }
        Optional<String> found = find(typed.text());
        return found.isPresent()
                ? found
                : faults.refuse(
                        typed,
                        Fault.UNKNOWN_NAME,
                        "there is no " + noun + " called " + typed.shown() + hint(typed.text()));
    }

    /** The one that is named, or all the members of the group that is. It is empty after a fault. */
    public List<String> resolveAll(Node.Scalar typed, Faults faults) {
        List<String> members = groups.get(matching.apply(typed.text()));
        return members != null ? members : resolve(typed, faults).stream().toList();
    }

    /** The same names, but what is resolved in them is not added to {@link #asked}. It is for the value given to --find. */
    public Names apart() {
        return isOpen ? ofAnything(noun) : this;
    }

    private String hint(String typed) {
        return declaredByKeys && Words.isExtension(typed)
                ? "; a key that begins with x- is ignored, so it defines nothing"
                : Words.hint(
                        typed,
                        Stream.concat(groups.keySet().stream(), declared.stream())
                                .toList());
    }

    /** The position of a name that is here. */
    public int indexOf(String name) {
        // Most names are spelt as they are kept, which saves folding them.
        Integer index = indices.get(name);
        return index != null ? index : requireNonNull(indices.get(matching.apply(name)));
    }

    public List<String> all() {
        return Collections.unmodifiableList(declared);
    }
}
