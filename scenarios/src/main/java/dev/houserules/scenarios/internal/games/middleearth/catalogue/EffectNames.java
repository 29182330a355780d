package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static java.util.Objects.requireNonNull;

import dev.houserules.middleearth.Condition;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The conditions and the types of damage that a scenario names, and which of them are put to use. */
public final class EffectNames {
    private final Faults faults;
    private final Definitions<Condition> definitions;
    private final Map<String, Condition> conditions = new LinkedHashMap<>();

    /** Where each condition is defined, until something inflicts it. */
    private final Map<String, Node.Scalar> unused = new LinkedHashMap<>();

    /** The engine matches types exactly, so each is given to it in its first spelling. */
    private final Names types = Names.ofThings("type", List.of());

    private final Set<String> dealt = new LinkedHashSet<>();
    private final Map<String, Node.Scalar> taken = new LinkedHashMap<>();

    EffectNames(Faults faults) {
        this.faults = faults;
        this.definitions = new Definitions<>("condition", Map.of(), faults);
    }

    /** Adds one file's conditions, which replace earlier ones of their names. */
    void define(List<ValueReaders.Named<Fields>> entries, CatalogueReader catalogue) {
        for (Definition<Condition> each : definitions.add(entries)) {
            conditions.put(
                    each.name(),
                    Traits.apply(ConditionTraits.ALL, Condition.named(each.name()), each.written(), catalogue));
        }
        entries.forEach(entry -> unused.put(definitions.names().add(entry.name().text()), entry.name()));
    }

    public Map<String, Condition> conditions() {
        return Collections.unmodifiableMap(conditions);
    }

    Map<Condition, Double> inflicted(List<ValueReaders.Named<Double>> chances) {
        Map<Condition, Double> inflicted = new LinkedHashMap<>();
        for (ValueReaders.Named<Double> chance : chances) {
            if (conditions.isEmpty()) {
                faults.add(
                        chance.name(),
                        Fault.UNKNOWN_NAME,
                        "there is no condition called " + chance.name().shown() + "; define it under `conditions`");
                continue;
            }
            definitions.names().resolve(chance.name(), faults).ifPresent(name -> {
                unused.remove(name);
                inflicted.put(requireNonNull(conditions.get(name)), chance.value());
            });
        }
        return inflicted;
    }

    String dealt(Node.Scalar type) {
        String name = types.add(type.text());
        dealt.add(name);
        return name;
    }

    Map<String, Double> taken(List<ValueReaders.Named<Double>> shares) {
        Map<String, Double> byType = new LinkedHashMap<>();
        for (ValueReaders.Named<Double> share : shares) {
            String name = types.add(share.name().text());
            taken.putIfAbsent(name, share.name());
            byType.put(name, share.value());
        }
        return byType;
    }

    /** Call it once the characters are read too, since they may be the only ones to use a name. */
    public void warnOfUnused() {
        if (!faults.isEmpty()) {
            return; // The use may be in a value that was refused.
        }
        unused.values()
                .forEach(name -> faults.warn(name, "nothing inflicts " + name.shown() + ", so it has no effect"));
        taken.entrySet().stream()
                .filter(type -> !dealt.contains(type.getKey()))
                .limit(Faults.MOST_SHOWN)
                .map(Map.Entry::getValue)
                .forEach(type -> faults.warn(
                        type,
                        "nothing deals damage of the type " + type.shown() + ", so this share has no effect"
                                + Words.closest(type.text(), dealt)
                                        .map(close -> "; did you mean " + Words.quote(close) + "?")
                                        .orElse("")));
    }
}
