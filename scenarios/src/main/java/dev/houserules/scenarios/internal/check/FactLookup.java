package dev.houserules.scenarios.internal.check;

import com.google.common.primitives.Ints;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.DottedPath;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a fact by its path. Whatever an {@code expect} can name can be found, even where a report leaves it out. */
public final class FactLookup {
    private FactLookup() {}

    /** The fact under keys and list indices from 0; empty if there is no such fact. */
    public static Optional<Fact<?>> at(Fact<?> facts, List<Object> path, Scope scope) {
        Optional<Fact<?>> found = Optional.of(facts);
        Scope names = scope;
        for (Object step : path) {
            if (found.isPresent() && found.get().type() instanceof FactType.MapOf<?> map) {
                Optional<String> name = name(map, String.valueOf(step), names);
                found = name.flatMap(found.get()::part);
                names = name.isPresent() ? names.under(map.domain(), name.get()) : names;
            } else {
                found = found.flatMap(fact -> fact.part(step));
            }
        }
        return found;
    }

    private static Optional<String> name(FactType.MapOf<?> map, String typed, Scope scope) {
        return map.isByNumber() ? Optional.of(typed) : scope.names(map.domain()).find(typed);
    }

    /**
     * Reads a dotted path and the value wanted there, and gives the test of a result's facts.
     *
     * @param sample the facts of any one result, to say which parts and entries the scenario has
     * @throws FaultException if no result could have that fact, or that value
     */
    public static Predicate<Fact<?>> test(String dotted, Node wanted, Fact<?> sample, Scope scope) {
        List<Object> path = new ArrayList<>();
        Fact<?> fact = sample;
        boolean varies = false;
        for (Optional<DottedPath> rest = Optional.of(new DottedPath(dotted.strip())); rest.isPresent(); ) {
            DottedPath next = rest.get();
            if (fact.type() instanceof FactType.ListOf<?> list) {
                Map.Entry<Integer, Optional<DottedPath>> entry = next.inList(entryNames(fact, varies, next), wanted);
                path.add(entry.getKey());
                fact = fact.part(entry.getKey()).orElse(new Fact<>(list.item(), null));
                rest = entry.getValue();
                continue;
            }
            DottedPath.Step step = step(fact, next, wanted, scope);
            FactType<?> type = fact.type() instanceof FactType.MapOf<?> map
                    ? map.entry()
                    : ((Facts<?>) fact.type()).member(step.name()).orElseThrow().type();
            varies |= !(fact.type() instanceof Facts<?> facts)
                    || facts.member(step.name()).orElseThrow().expectable();
            if (!varies && fact.part(step.name()).isEmpty()) {
                throw new FaultException(
                        wanted,
                        Fault.UNKNOWN_KEY,
                        step.name().equals(Facts.ODDS)
                                ? "the odds are over all seeds, so no one seed has them"
                                : "this scenario has no " + Words.quote(step.name()));
            }
            path.add(step.name());
            fact = fact.part(step.name()).orElse(new Fact<>(type, null));
            rest = step.rest();
        }
        Faults faults = new Faults();
        Optional<Expectation> expected =
                new ExpectationReader(scope.reportingTo(faults)).readOrNull(fact.type(), wanted, dotted);
        if (!faults.isEmpty()) {
            Fault fault = faults.errors().get(0);
            throw new FaultException(fault.at(), fault.reason(), fault.text());
        }
        return facts -> at(facts, path, scope)
                .filter(found -> Checker.matches(expected.orElseThrow(), found))
                .isPresent();
    }

    private static DottedPath.Step step(Fact<?> fact, DottedPath path, Node blamed, Scope scope) {
        FactType<?> type = fact.type();
        if (type instanceof FactType.MapOf<?> map && scope.names(map.domain()).isOpen()) {
            // Another seed may have a name that the sample lacks.
            return path.among(fact.mainKeys().stream().map(Object::toString).toList())
                    .orElse(path.first());
        }
        List<String> names = type instanceof FactType.MapOf<?> map
                ? scope.names(map.domain()).all()
                : type instanceof Facts<?> facts
                        ? facts.members().stream().map(Facts.Member::name).toList()
                        : List.of();
        return path.among(names)
                .orElseThrow(() -> new FaultException(
                        blamed,
                        type instanceof FactType.MapOf ? Fault.UNKNOWN_NAME : Fault.UNKNOWN_KEY,
                        "there is no " + (type instanceof FactType.MapOf<?> map ? map.domain() + " called " : "fact ")
                                + Words.quote(path.first().name())
                                + Words.hint(path.first().name(), names)));
    }

    /** A list whose length varies from seed to seed, such as `alive`, may have an entry that the sample lacks. */
    private static List<String> entryNames(Fact<?> list, boolean varies, DottedPath path) {
        int size = list.value() instanceof List<?> entries ? entries.size() : 0;
        if (varies) {
            return Collections.nCopies(
                    Math.max(
                            size,
                            Ints.constrainToRange(
                                    Objects.requireNonNullElse(
                                            Ints.tryParse(path.first().name()), 1),
                                    1,
                                    1 << 20)),
                    "");
        }
        return IntStream.range(0, size)
                .mapToObj(i -> list.part(i)
                        .flatMap(entry -> entry.part("name"))
                        .map(name -> String.valueOf(name.plain()))
                        .orElse(""))
                .toList();
    }
}
