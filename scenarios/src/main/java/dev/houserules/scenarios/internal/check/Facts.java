package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.Key;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The facts of one sort of thing that is played. This one declaration validates {@code expect} before play, checks it
 * after, and gives the JSON report and the schema. Immutable.
 */
public final class Facts<T> extends Kind<T> {
    private record Fact<T, V>(String name, Kind<V> kind, Function<T, Optional<V>> value, boolean expectable) {
        Optional<Expectation<T>> read(Node node, Scope scope) {
            return kind.readOptional(node, name, scope)
                    .map(expectation -> (actual, subject, checks) -> expectation.check(
                            value.apply(actual),
                            subject.isEmpty() || subject.endsWith(" ") ? subject + name : subject + "." + name,
                            checks));
        }

        void report(T of, Map<String, @Nullable Object> into) {
            Optional<V> found = value.apply(of);
            if (expectable || found.isPresent()) {
                into.put(name, found.map(kind::plain).orElse(null));
            }
        }
    }

    private final String noun;
    private final List<Fact<T, ?>> facts;

    private Facts(String noun, List<Fact<T, ?>> facts) {
        this.noun = noun;
        this.facts = facts;
    }

    /** The noun is what messages call the thing, such as "a fight". */
    public static <T> Facts<T> of(String noun) {
        return new Facts<>(noun, List.of());
    }

    public Facts<T> called(String newNoun) {
        return new Facts<>(newNoun, facts);
    }

    public <V> Facts<T> with(String name, Kind<V> kind, Function<T, ? extends V> value) {
        return withOptional(name, kind, of -> Optional.of(value.apply(of)));
    }

    /** A fact that is null when it has no value. */
    public <V> Facts<T> withOptional(String name, Kind<V> kind, Function<T, Optional<V>> value) {
        return plus(new Fact<>(name, kind, value, true));
    }

    /** The reason for a refusal, which is one of these codes. */
    public Facts<T> withError(List<String> codes, Function<T, Optional<Fault>> refusal) {
        return withOptional(
                "error", Kinds.keyword(codes), of -> refusal.apply(of).map(Fault::reason));
    }

    /** Something for reports alone: a label, or a part that has its own {@code expect}. It is left out when absent. */
    public <V> Facts<T> withPart(String name, Kind<V> kind, Function<T, Optional<V>> value) {
        return plus(new Fact<>(name, kind, value, false));
    }

    /** A label for reports alone. */
    public Facts<T> withLabel(String name, Function<T, Optional<String>> value) {
        return withPart(name, Kinds.keyword(List.of()), value);
    }

    private Facts<T> plus(Fact<T, ?> fact) {
        List<Fact<T, ?>> more = new ArrayList<>(facts);
        more.add(fact);
        return new Facts<>(noun, more);
    }

    /** The {@code expect} key. Its value waits for {@link #expect}, when the scenario's names are known. */
    public Key<Node> key() {
        return Key.of(
                "expect",
                new ValueReader<>() {
                    @Override
                    public Optional<Node> read(Node node, String what, Faults faults) {
                        return Optional.of(node);
                    }

                    @Override
                    public Map<String, Object> schema() {
                        return Facts.this.schema();
                    }

                    @Override
                    public boolean declares(String key) {
                        return Facts.this.declares(key);
                    }
                },
                "Facts of " + noun + " that must hold.");
    }

    public Expect<T> expect(Fields owner, Key<Node> key, Scope scope) {
        return owner.get(key)
                .flatMap(node ->
                        read(node, "expect", scope).map(expectation -> new Expect<>((Node.Mapping) node, expectation)))
                .orElseGet(Expect::nothing);
    }

    @Override
    protected Optional<Expectation<T>> read(Node node, String what, Scope scope) {
        Faults faults = scope.faults();
        if (!(node instanceof Node.Mapping map)) {
            return node.isNull()
                    ? empty(node, what, faults)
                    : ValueReaders.wrong(node, what, "a map of facts, such as {" + names().get(0) + ": …}", faults);
        }
        List<Expectation<T>> parts = new ArrayList<>(map.entries().size());
        Set<String> seen = new HashSet<>();
        boolean any = false;
        for (Node.Entry entry : map.entries()) {
            String typed = entry.key().text();
            any |= !Words.isExtension(typed);
            Fact<T, ?> fact = find(typed).orElse(null);
            if (fact != null && ValueReaders.isFirst(entry, seen.add(fact.name), faults)) {
                fact.read(entry.value(), scope).ifPresent(parts::add);
            } else if (fact == null && !Words.isExtension(typed)) {
                faults.add(
                        entry.key(),
                        Fault.UNKNOWN_KEY,
                        noun + " has no fact " + entry.key().shown() + hint(typed));
            }
        }
        return any
                ? Optional.of((actual, subject, checks) -> parts.forEach(part -> part.check(actual, subject, checks)))
                : empty(node, what, faults);
    }

    private Optional<Expectation<T>> empty(Node node, String what, Faults faults) {
        return faults.refuse(
                node,
                Fault.BAD_VALUE,
                "`" + what + "` is empty, so it expects nothing; name a fact such as `" + names().get(0)
                        + "` under it");
    }

    private String hint(String typed) {
        for (Fact<T, ?> part : facts) {
            if (!part.expectable
                    && (part.kind.declares(typed) || (part.kind instanceof Facts && part.name.equals(typed)))) {
                return "; it belongs in the `expect` of `" + part.name + "`";
            }
        }
        return Words.hint(typed, names());
    }

    @Override
    boolean declares(String fact) {
        return find(fact).isPresent();
    }

    private Optional<Fact<T, ?>> find(String typed) {
        for (Fact<T, ?> fact : facts) {
            if (fact.expectable && fact.name.equals(typed)) {
                return Optional.of(fact);
            }
        }
        return facts.stream()
                .filter(fact -> fact.expectable && Words.fold(fact.name).equals(Words.fold(typed)))
                .findFirst();
    }

    private List<String> names() {
        return facts.stream().filter(Fact::expectable).map(Fact::name).toList();
    }

    @Override
    public Map<String, @Nullable Object> plain(T of) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        facts.forEach(fact -> fact.report(of, plain));
        return plain;
    }

    @Override
    protected Map<String, Object> schema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        facts.stream()
                .filter(Fact::expectable)
                .forEachOrdered(fact -> properties.put(fact.name, fact.kind.schemaOrNull()));
        return Schemas.with(Schemas.object(properties), "minProperties", 1);
    }
}
