package dev.houserules.scenarios.internal.games.dodger;

import com.google.common.base.Splitter;
import dev.houserules.dodger.Formula;
import dev.houserules.dodger.UnknownConstantException;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.ValuePath;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The named numbers of one difficulty, while its formulas are read. */
final class Constants {
    static final Key<List<ValueReaders.Named<Node>>> KEY = Key.of(
            "constants",
            ValueReaders.byName(
                    ValueReader.of(() -> Schemas.type("number"), (node, what, faults) -> Optional.of(node))),
            "Named numbers for the formulas to use, so that a path can change them.");

    private static final List<String> BUILT_IN = List.of("level", "min", "max", "floor");

    private final Map<String, BigDecimal> values = new LinkedHashMap<>();
    private final Map<String, Node> unused = new LinkedHashMap<>();
    private final Faults faults;

    Constants(Fields curve, Faults faults) {
        this.faults = faults;
        for (ValueReaders.Named<Node> entry : curve.list(KEY)) {
            String name = entry.name().text();
            // A constant with a bad value is still known, so that its uses are not reported too.
            BigDecimal value = ValueReaders.number(entry.value(), name, faults).orElse(BigDecimal.ONE);
            // The engine says which names a formula can have.
            if (faults.attempt(entry.name(), () -> Formula.parse("1", Map.of(name, value)))
                    .isPresent()) {
                values.put(name, value);
                unused.put(name, entry.name());
            }
        }
    }

    Optional<Formula> formula(Node.Scalar text) {
        Optional<Formula> formula = faults.attempt(text, () -> parse(text.text()));
        formula.ifPresent(read -> unused.keySet().removeAll(read.constants().keySet()));
        return formula;
    }

    private Formula parse(String text) {
        try {
            return Formula.parse(text, values);
        } catch (UnknownConstantException e) {
            throw new IllegalArgumentException(e.getMessage() + hint(e.name()), e);
        }
    }

    /** The slip may be in all the joined words, or in one of them with a minus beside it. */
    private String hint(String words) {
        if (Words.isExtension(words)) {
            return "; a key that begins with x- is ignored, so it defines no constant";
        }
        List<String> known =
                Stream.concat(values.keySet().stream(), BUILT_IN.stream()).toList();
        return Stream.concat(
                        Stream.of(words), Splitter.on('-').splitToStream(words).filter(word -> !known.contains(word)))
                .flatMap(typed -> Words.closest(typed, known).map(name -> Map.entry(typed, name)).stream())
                .min(Comparator.comparingInt(
                        slip -> Words.distance(Words.fold(slip.getKey()), Words.fold(slip.getValue()))))
                .map(slip -> Words.hint(slip.getKey(), known))
                .orElse(values.isEmpty() ? "" : Words.hint(words, values.keySet()));
    }

    void warnOfUnused() {
        unused.forEach((name, at) -> faults.warn(at, "no formula uses the constant " + Words.quote(name)));
    }

    /** Refuses a path that would add a constant to a valid file, since no formula there could be using it. */
    static void refuseNew(ValuePath place, Node blamed) {
        List<Object> steps = place.steps();
        if (place.present().isEmpty()
                && steps.size() == 3
                && DodgerScenarios.DIFFICULTY.isSpelt(steps.get(0))
                && KEY.isSpelt(steps.get(1))) {
            String typed = steps.get(2).toString();
            List<String> known = child(place.document().root(), DodgerScenarios.DIFFICULTY)
                    .flatMap(curve -> child(curve, KEY))
                    .map(Constants::names)
                    .orElse(List.of());
            throw new FaultException(
                    blamed,
                    Fault.UNKNOWN_KEY,
                    "there is no constant called " + Words.quote(typed) + Words.hint(typed, known));
        }
    }

    private static Optional<Node> child(Node node, Key<?> key) {
        return node instanceof Node.Mapping map ? map.get(key.name()) : Optional.empty();
    }

    private static List<String> names(Node constants) {
        return constants instanceof Node.Mapping map
                ? map.entries().stream()
                        .map(entry -> entry.key().text())
                        .filter(name -> !Words.isExtension(name))
                        .distinct()
                        .toList()
                : List.of();
    }
}
