package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares a result's facts with what a file expects, for every game. */
public final class Checker {
    private final List<Comparison> comparisons = new ArrayList<>();
    private final List<Fault> problems = new ArrayList<>();
    private final List<Expectation.Wildcard> wildcards = new ArrayList<>();
    private final IdentityHashMap<Expectation.Wildcard, Integer> wildcardChecks = new IdentityHashMap<>();
    private boolean refused;

    private Checker() {}

    /** Every thing that is listed must be in the result: one that was skipped would pass unseen. */
    public static Verdict check(List<Expect> expects, Fact<?> facts) {
        Checker checker = new Checker();
        Map<String, Fact<?>> parts = new HashMap<>(Map.of("", facts));
        for (Expect expect : expects) {
            Fact<?> part = parts.computeIfAbsent(
                    expect.part(), name -> facts.part(name).orElseThrow());
            checker.check(
                    expect,
                    expect.key().isEmpty()
                            ? part
                            : part.part(expect.key().get()).orElseThrow());
        }
        checker.refuseIdleWildcard();
        return new Verdict(
                List.copyOf(checker.comparisons), List.copyOf(checker.problems), checker.warnings(), checker.refused);
    }

    /** Whether one fact is as expected. */
    static boolean matches(Expectation expected, Fact<?> fact) {
        return problems(expected, Subject.of(new Expect("", -1, expected), fact))
                .isEmpty();
    }

    /** How one fact differs from what is expected. */
    static List<Fault> problems(Expectation expected, Subject subject) {
        Checker checker = new Checker();
        checker.compare(expected, subject);
        return checker.problems;
    }

    private List<Fault> warnings() {
        return comparisons.stream()
                .map(Comparison::warning)
                .flatMap(Optional::stream)
                .toList();
    }

    /** A refusal that was not foreseen is all that is reported of a thing. */
    private void check(Expect expect, Fact<?> thing) {
        Fault refusal = thing.refusal().orElse(null);
        if (refusal != null && !expect.foreseesRefusal()) {
            refused = true;
            problems.add(new Fault(
                    refusal.at(),
                    refusal.reason(),
                    expect.label(thing) + ": " + refusal.text() + " (" + refusal.reason() + ")"));
        } else if (expect.expectation() != null) {
            compare(expect.expectation(), Subject.of(expect, thing));
        }
    }

    private void compare(Expectation expected, Subject subject) {
        Object actual = subject.fact().value();
        if (expected instanceof Expectation.Parts map && actual != null) {
            compareParts(map, subject);
        } else if (expected instanceof Expectation.Items list
                && actual instanceof List<?> values
                && values.size() == list.items().size()
                && !values.isEmpty()) {
            for (int i = 0; i < values.size(); i++) {
                compare(list.items().get(i), subject.part(i));
            }
        } else {
            Comparison comparison = new Comparison(
                    subject,
                    expected,
                    actual == null ? expected instanceof Expectation.NoValue : holds(expected, actual));
            comparisons.add(comparison);
            if (!comparison.passed()) {
                problems.add(comparison.asFault());
            }
        }
    }

    private void compareParts(Expectation.Parts map, Subject subject) {
        for (Expectation.Part part : map.parts()) {
            if (!subject.isUnderWildcard() || !subject.isOwnRow(part.key())) {
                compare(part.expectation(), subject.part(part.key()));
            }
        }
        if (map.wildcard().isPresent() && subject.fact().value() instanceof ByName<?> values) {
            Expectation.Wildcard wildcard = map.wildcard().get();
            Set<String> named = map.parts().stream().map(Expectation.Part::key).collect(Collectors.toSet());
            int before = comparisons.size();
            values.covered().stream()
                    .filter(name -> !named.contains(name) && !subject.isOwnRow(name))
                    .forEach(name -> compare(wildcard.expectation(), subject.matched(name)));
            if (wildcardChecks.putIfAbsent(wildcard, 0) == null) {
                wildcards.add(wildcard);
            }
            wildcardChecks.merge(wildcard, comparisons.size() - before, Integer::sum);
        }
    }

    /** An inner wildcard may have nothing to check in one row, so each is judged once all the rows are done. */
    private void refuseIdleWildcard() {
        wildcards.stream()
                .filter(wildcard -> wildcardChecks.getOrDefault(wildcard, 0) == 0)
                .findFirst()
                .ifPresent(idle -> {
                    refused = true;
                    problems.add(idle.checksNothing());
                });
    }

    private static boolean holds(Expectation expected, Object actual) {
        if (expected instanceof NumberExpectation number) {
            return number.matches((Number) actual);
        }
        if (expected instanceof Expectation.Items list) {
            return list.items().isEmpty() && ((List<?>) actual).isEmpty();
        }
        return expected instanceof Expectation.Equal word && word.test().test(actual);
    }
}
