package dev.houserules.scenarios.internal.form;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is left to read of a path such as {@code characters.J. R. Smith.health}. A name may itself contain dots, so only
 * the names that exist can say where one step ends.
 */
public record DottedPath(String text) {
    /** One way to read the next step, and the path after it. */
    public record Step(String name, Optional<DottedPath> rest) {}

    /** Every way to read the next step, the shortest name first. */
    private List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (int dot = text.indexOf('.', 1); dot >= 0; dot = text.indexOf('.', dot + 1)) {
            steps.add(new Step(text.substring(0, dot), Optional.of(new DottedPath(text.substring(dot + 1)))));
        }
        steps.add(new Step(text, Optional.empty()));
        return steps;
    }

    /** The longest next step that is one of these names, spelt as that name. An exact spelling wins over a loose one. */
    public Optional<Step> among(Collection<String> names) {
        for (Step step : Lists.reverse(steps())) {
            Optional<String> found = names.stream()
                    .filter(name -> Words.composed(name).equals(Words.composed(step.name)))
                    .findFirst()
                    .or(() -> names.stream()
                            .filter(name -> Words.fold(name).equals(Words.fold(step.name)))
                            .findFirst());
            if (found.isPresent()) {
                return Optional.of(new Step(found.get(), step.rest));
            }
        }
        return Optional.empty();
    }

    /**
     * Every way to read a next step that is a new name. The shortest comes first, except that a dot before a space or
     * another dot, as in {@code J. R..health}, is most likely part of the name.
     */
    public List<Step> likeliestFirst() {
        return steps().stream()
                .sorted(Comparator.comparing(
                        step -> step.rest.filter(DottedPath::continuesAName).isPresent()))
                .toList();
    }

    private boolean continuesAName() {
        return text.startsWith(" ") || text.startsWith(".");
    }

    /** The next step up to the first dot. */
    public Step first() {
        return steps().get(0);
    }

    /**
     * The entry of a list that the next step names, by its name or by its number from 1.
     *
     * @param names each entry's name, or "" if it has none
     * @throws FaultException at that place, if there is no such entry or there are several
     */
    public Map.Entry<Integer, Optional<DottedPath>> inList(List<String> names, Node at) {
        List<String> named = names.stream().filter(name -> !name.isEmpty()).toList();
        Optional<Step> byName = among(named);
        if (byName.isPresent()) {
            String name = byName.get().name;
            if (names.indexOf(name) != names.lastIndexOf(name)) {
                throw new FaultException(
                        at,
                        Fault.DUPLICATE,
                        "several entries are called " + Words.quote(name) + "; name one by its number, such as "
                                + (names.indexOf(name) + 1));
            }
            return Map.entry(names.indexOf(name), byName.get().rest);
        }
        Integer number = Ints.tryParse(first().name);
        if (number != null && number >= 1 && number <= names.size()) {
            return Map.entry(number - 1, first().rest);
        }
        throw new FaultException(
                at,
                Fault.UNKNOWN_NAME,
                "this list has no entry " + Words.quote(first().name)
                        + (names.isEmpty()
                                ? "; it is empty"
                                : number != null || named.isEmpty()
                                        ? "; its entries are numbered from 1 to " + names.size()
                                        : Words.hint(first().name, named)));
    }
}
