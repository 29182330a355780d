package dev.houserules.scenarios.internal.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** While a scenario is planned, collects the names that its expectations may use, and the expectations themselves. */
public final class Scope {
    private final Faults faults;
    private final boolean allowsBlanks;
    private final Map<String, Names> names = new HashMap<>();
    private final Set<String> wildcardDomains = new HashSet<>();

    /** By domain and name, the names that hold under that one entry of a map. */
    private final Table<String, String, Map<String, Names>> narrower = HashBasedTable.create();

    private final List<Expect> expects = new ArrayList<>();

    public Scope(Faults faults) {
        this(faults, false);
    }

    /** An update fills the values that are left blank, so for an update they are no fault. */
    public Scope(Faults faults, boolean allowsBlanks) {
        this.faults = faults;
        this.allowsBlanks = allowsBlanks;
    }

    public Faults faults() {
        return faults;
    }

    public Scope with(String domain, Names known) {
        names.put(domain, known);
        return this;
    }

    /** Under {@code odds}, lets {@code *} stand for every name of a domain. */
    public Scope withWildcardInOdds(String domain) {
        wildcardDomains.add(domain);
        return this;
    }

    /** Gives some domains other names under one entry of a map, as each battle has sides of its own. */
    public void withUnder(String domain, String name, Map<String, Names> known) {
        narrower.put(domain, name, known);
    }

    /** The names for reading what is under one entry of a map. */
    Scope under(String domain, String name) {
        Map<String, Names> known = narrower.get(domain, name);
        if (known == null) {
            return this;
        }
        Scope inner = new Scope(faults, allowsBlanks);
        inner.names.putAll(names);
        inner.names.putAll(known);
        return inner;
    }

    /** Reads the {@code expect} of a part such as "tournament", or of the scenario itself if the part is empty. */
    public Expect expect(String part, Facts<?> facts, Optional<Node> written) {
        return expect(part, -1, facts, written);
    }

    /** Reads the {@code expect} of one entry of a list such as "games". Failures are reported in the order of these calls. */
    public Expect expect(String part, int index, Facts<?> facts, Optional<Node> written) {
        Expect expect = new Expect(
                part,
                index,
                written.flatMap(node -> new ExpectationReader(
                                        this, part.equals(Facts.ODDS) ? wildcardDomains : Set.of())
                                .read(facts, node, "expect"))
                        .orElse(null));
        expects.add(expect);
        return expect;
    }

    /** Reads the {@code expect} of one entry of a map such as "stages". */
    public void expect(String part, String name, Facts<?> facts, Optional<Node> written) {
        expects.add(new Expect(
                part,
                Optional.of(name),
                written.flatMap(node -> new ExpectationReader(this).read(facts, node, "expect"))
                        .orElse(null)));
    }

    /** Reads what a table's row expects of one entry of a list: a value for each of some facts. */
    public Expect expect(String part, int index, Facts<?> facts, Node row, Map<String, Node> byFact) {
        ExpectationReader reader = new ExpectationReader(this);
        List<Expectation.Part> parts = new ArrayList<>();
        byFact.forEach((fact, value) -> reader.readOrNull(
                        facts.member(fact).orElseThrow().type(), value, fact)
                .ifPresent(expected -> parts.add(new Expectation.Part(fact, expected))));
        Expect expect = new Expect(part, index, new Expectation.Parts(row, parts));
        expects.add(expect);
        return expect;
    }

    public List<Expect> expects() {
        return Collections.unmodifiableList(expects);
    }

    /** The same names, for reading something later whose faults are not the scenario's. */
    Scope reportingTo(Faults others) {
        Scope copy = new Scope(others);
        names.forEach((domain, known) -> copy.names.put(domain, known.apart()));
        copy.narrower.putAll(narrower);
        return copy;
    }

    boolean allowsBlanks() {
        return allowsBlanks;
    }

    Names names(String domain) {
        return requireNonNull(names.get(domain), domain);
    }
}
