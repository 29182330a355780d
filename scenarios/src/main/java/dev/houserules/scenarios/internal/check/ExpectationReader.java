package dev.houserules.scenarios.internal.check;

import com.google.common.primitives.Longs;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads what is written under an {@code expect}, guided by the type of the fact. It refuses what could never be checked. */
final class ExpectationReader {
    private final Scope scope;
    private final Faults faults;
    private final Set<String> wildcardDomains;

    ExpectationReader(Scope scope) {
        this(scope, Set.of());
    }

    ExpectationReader(Scope scope, Set<String> wildcardDomains) {
        this.wildcardDomains = wildcardDomains;
        this.scope = scope;
        this.faults = scope.faults();
    }

    /** Reads the expectation of a fact that may have no value. */
    Optional<Expectation> readOrNull(FactType<?> type, Node node, String what) {
        if (node.isBlank()) {
            return blank(
                    node, "`" + what + "` is expected to be nothing in particular; write its value, or null for none");
        }
        boolean isName = type instanceof FactType.Name name
                && scope.names(name.domain()).find(ValueReaders.textOf(node)).isPresent();
        return node.isNull() && !isName ? Optional.of(new Expectation.NoValue(node)) : read(type, node, what);
    }

    Optional<Expectation> read(FactType<?> type, Node node, String what) {
        if (type instanceof FactType.Numeric number) {
            return ExpectedNumber.read(node, what, number.whole(), faults);
        }
        if (type instanceof Facts<?> facts) {
            return facts(facts, node, what);
        }
        if (type instanceof FactType.Word<?, ?> word) {
            return word(word, node, what);
        }
        if (type instanceof FactType.ListOf<?> list) {
            return list(list, node, what);
        }
        if (type instanceof FactType.MapOf<?> map) {
            return byName(map, node, what);
        }
        if (type instanceof FactType.Name name) {
            return ValueReaders.NAME
                    .read(node, what, faults)
                    .flatMap(typed -> scope.names(name.domain()).resolve(typed, faults))
                    .map(expected -> new Expectation.Equal(node, expected, expected::equals));
        }
        return ExpectedChance.read(node, what, faults);
    }

    @SuppressWarnings("unchecked") // The checker gives the test a value of this same fact type.
    private <E, V> Optional<Expectation> word(FactType.Word<E, V> word, Node node, String what) {
        return word.reader()
                .read(node, what, faults)
                .map(expected -> new Expectation.Equal(
                        node,
                        ValueReaders.textOf(node),
                        actual -> word.matches().test(expected, (V) actual)));
    }

    private Optional<Expectation> list(FactType.ListOf<?> type, Node node, String what) {
        if (!(node instanceof Node.Sequence list)) {
            return ValueReaders.wrong(node, what, "a list, as in [a, b]", faults);
        }
        List<Expectation> items = new ArrayList<>(list.items().size());
        list.items()
                .forEach(item -> (item.isBlank() ? read(type.item(), item, what) : readOrNull(type.item(), item, what))
                        .ifPresent(items::add));
        return Optional.of(new Expectation.Items(node, items));
    }

    /** Among names, an x- key is a name like any other: skipping it would let a misspelt X-Men pass. */
    private Optional<Expectation> byName(FactType.MapOf<?> type, Node node, String what) {
        if (!(node instanceof Node.Mapping map)) {
            return ValueReaders.wrong(
                    node,
                    what,
                    type.isByNumber() ? "a map of whole numbers, such as {3: 25%}" : "a map of names",
                    faults);
        }
        if (map.entries().isEmpty()) {
            return blank(node, "`" + what + "` is empty, so it expects nothing");
        }
        Set<String> seen = new HashSet<>();
        List<Expectation.Part> parts = new ArrayList<>();
        Optional<Expectation.Wildcard> wildcard = Optional.empty();
        for (Node.Entry entry : map.entries()) {
            if (isWildcard(type, entry.key())) {
                wildcard = readOrNull(type.entry(), entry.value(), Expectation.Wildcard.KEY)
                        .map(expected -> new Expectation.Wildcard(entry.key(), type.domain(), expected));
                continue;
            }
            name(type, entry.key(), what)
                    .filter(name -> ValueReaders.isFirst(entry, seen.add(name), faults))
                    .ifPresent(name -> new ExpectationReader(scope.under(type.domain(), name), wildcardDomains)
                            .readOrNull(type.entry(), entry.value(), name)
                            .ifPresent(expected -> parts.add(new Expectation.Part(name, expected))));
        }
        wildcard.filter(any -> seen.containsAll(scope.names(type.domain()).all()))
                .map(Expectation.Wildcard::checksNothing)
                .ifPresent(fault -> faults.add(fault.at(), fault.reason(), fault.text()));
        return Optional.of(new Expectation.Parts(node, parts, wildcard));
    }

    /** Something that is really called * keeps the key. */
    private boolean isWildcard(FactType.MapOf<?> type, Node.Scalar key) {
        return key.text().equals(Expectation.Wildcard.KEY)
                && wildcardDomains.contains(type.domain())
                && scope.names(type.domain()).find(key.text()).isEmpty();
    }

    private Optional<String> name(FactType.MapOf<?> type, Node.Scalar key, String what) {
        if (!type.isByNumber()) {
            return scope.names(type.domain()).resolve(key, faults);
        }
        return Optional.ofNullable(Longs.tryParse(key.text().replaceFirst("^\\+(?=\\d)", "")))
                .map(String::valueOf)
                .or(() -> faults.refuse(
                        key,
                        Fault.BAD_VALUE,
                        "a key of `" + what + "` must be a whole number, as in {3: 25%}, not " + key.shown()));
    }

    private Optional<Expectation> facts(Facts<?> type, Node node, String what) {
        if (!(node instanceof Node.Mapping map)) {
            return node.isNull()
                    ? empty(type, node, what)
                    : ValueReaders.wrong(
                            node,
                            what,
                            "a map of facts, such as {" + type.expectableNames().get(0) + ": …}",
                            faults);
        }
        List<Expectation.Part> parts = new ArrayList<>(map.entries().size());
        Set<String> seen = new HashSet<>();
        boolean any = false;
        for (Node.Entry entry : map.entries()) {
            String typed = entry.key().text();
            if (Words.isExtension(typed)) {
                continue;
            }
            any = true;
            Facts.Member<?, ?> fact =
                    type.member(typed).filter(Facts.Member::expectable).orElse(null);
            if (fact == null) {
                faults.add(
                        entry.key(),
                        Fault.UNKNOWN_KEY,
                        type.noun() + " has no fact " + entry.key().shown() + hint(type, typed));
            } else if (ValueReaders.isFirst(entry, seen.add(fact.name()), faults)) {
                readOrNull(fact.type(), entry.value(), fact.name())
                        .ifPresent(expected -> parts.add(new Expectation.Part(fact.name(), expected)));
            }
        }
        return any ? Optional.of(new Expectation.Parts(node, parts)) : empty(type, node, what);
    }

    private Optional<Expectation> empty(Facts<?> type, Node node, String what) {
        return blank(
                node,
                "`" + what + "` is empty, so it expects nothing; name a fact such as `"
                        + type.expectableNames().get(0) + "` under it");
    }

    private Optional<Expectation> blank(Node node, String complaint) {
        boolean holdsAnchors =
                node instanceof Node.Mapping map && !map.entries().isEmpty();
        return scope.allowsBlanks() && !holdsAnchors
                ? Optional.of(new Expectation.Blank(node))
                : faults.refuse(node, Fault.BAD_VALUE, complaint);
    }

    private static String hint(Facts<?> type, String typed) {
        for (Facts.Member<?, ?> part : type.members()) {
            if (!part.expectable()
                    && (ExpectKey.declares(part.type(), typed)
                            || (part.type() instanceof Facts && part.name().equals(typed)))) {
                return "; it belongs in the `expect` of `" + part.name() + "`";
            }
        }
        return Words.hint(typed, type.expectableNames());
    }
}
