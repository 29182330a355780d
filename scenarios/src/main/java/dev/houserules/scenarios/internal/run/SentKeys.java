package dev.houserules.scenarios.internal.run;

import com.google.common.collect.Sets;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.TuneKeys;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A valid scenario as plain values, for another program to play. In a document every scalar is text, so the game's schema says
 * which are numbers, how each key is spelt, and which maps have the user's own names as keys.
 */
public final class SentKeys {
    /** Known by their nodes and not by their key, since a character or a custom game's field may be called expect. */
    private final Set<Node> expectations = Sets.newIdentityHashSet();

    private SentKeys() {}

    public static Map<String, Object> of(LoadedScenario scenario) {
        SentKeys sent = new SentKeys();
        scenario.scope().expects().forEach(expect -> {
            if (expect.expectation() != null) {
                sent.expectations.add(expect.expectation().at());
            }
        });
        Games.Game game = scenario.game().orElseThrow();
        Map<String, Object> keys = sent.map(
                (Node.Mapping) scenario.document().orElseThrow().root(),
                List.of(game.rules().form().schema()));
        keys.remove(Facts.ODDS);
        keys.remove(TuneKeys.TUNE.name());
        keys.put(CommonKeys.GAME.name(), game.name());
        return keys;
    }

    /** The schemas are the alternatives that the value may follow. */
    private @Nullable Object value(Node node, List<Map<?, ?>> schemas) {
        if (node instanceof Node.Mapping map) {
            return map(map, schemas);
        }
        if (node instanceof Node.Sequence list) {
            List<Map<?, ?>> ofItems = under(schemas, "items");
            List<@Nullable Object> items = new ArrayList<>();
            list.items().forEach(item -> items.add(value(item, ofItems)));
            return items;
        }
        return scalar((Node.Scalar) node, schemas);
    }

    @SuppressWarnings("NullAway") // A key that is written with no value is sent as null.
    private Map<String, Object> map(Node.Mapping map, List<Map<?, ?>> schemas) {
        List<Map<?, ?>> forms = under(schemas, "properties");
        List<Map<?, ?>> ofNamed = under(schemas, "additionalProperties");
        boolean keepsEveryKey =
                !ofNamed.isEmpty() && under(schemas, "patternProperties").isEmpty();
        Map<String, Object> sent = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (Node.Entry entry : map.entries()) {
            String typed = entry.key().text();
            Optional<String> key = spelling(
                    typed,
                    forms.stream().flatMap(form -> form.keySet().stream()).toList());
            boolean isIgnored = key.isEmpty() && !keepsEveryKey && Words.isExtension(typed);
            if (!isIgnored
                    && seen.add(keepsEveryKey ? Words.composed(typed) : Words.fold(typed))
                    && !expectations.contains(entry.value())) {
                sent.put(
                        key.orElse(typed),
                        value(entry.value(), key.map(name -> under(forms, name)).orElse(ofNamed)));
            }
        }
        return sent;
    }

    private static @Nullable Object scalar(Node.Scalar node, List<Map<?, ?>> schemas) {
        Set<Object> types = new HashSet<>();
        List<Object> words = new ArrayList<>();
        for (Map<?, ?> schema : schemas) {
            // Text also lists number and boolean, but only so that an editor allows a name such as 007.
            List<?> listed = listOf(schema.get("type"));
            types.addAll(listed.equals(Schemas.text().get("type")) ? List.of("string") : listed);
            words.addAll(listOf(schema.get("enum")));
        }
        String text = ValueReaders.textOf(node);
        if (node.isNull()
                && (types.contains("null") || !text.startsWith("N"))
                && spelling(text, words).isEmpty()) {
            return null;
        }
        Optional<String> word = spelling(text, words);
        if (word.isPresent()) {
            return words.contains(true) && Set.of("true", "yes", "false", "no").contains(word.get())
                    ? (Object) Set.of("true", "yes").contains(word.get())
                    : word.get();
        }
        return number(text, types, schemas).map(SentKeys::plain).orElse(node.text());
    }

    /** The number that the text means under this key, if it means one. */
    private static Optional<BigDecimal> number(String text, Set<Object> types, List<Map<?, ?>> schemas) {
        if (includes(schemas, Schemas.textOrNumber())) {
            return ValueReaders.decimal(text)
                    .filter(number -> number.toPlainString().equals(text));
        }
        if (types.contains("number") || includes(schemas, Schemas.percentage())) {
            boolean isChance = includes(schemas, Schemas.chance());
            return ValueReaders.beforePercent(text)
                    .map(number -> text.endsWith("%") || (isChance && number.compareTo(BigDecimal.ONE) > 0)
                            ? number.movePointLeft(2)
                            : number);
        }
        // A whole number counts percent itself, as a handicap's does.
        return types.contains("integer") ? ValueReaders.beforePercent(text) : Optional.empty();
    }

    private static boolean includes(List<Map<?, ?>> schemas, Map<String, Object> wanted) {
        return schemas.stream().anyMatch(schema -> schema.entrySet().containsAll(wanted.entrySet()));
    }

    private static Object plain(BigDecimal number) {
        BigDecimal trimmed = FactTypes.trimmed(number);
        return trimmed.scale() == 0 && trimmed.toBigInteger().bitLength() < Long.SIZE
                ? (Object) trimmed.longValue()
                : trimmed;
    }

    private static Optional<String> spelling(String typed, List<?> known) {
        String folded = Words.fold(typed);
        return known.contains(typed)
                ? Optional.of(typed)
                : known.stream()
                        .map(String::valueOf)
                        .filter(name -> Words.fold(name).equals(folded))
                        .findFirst();
    }

    /** The schemas under a key of any of these, with each choice among several opened out. */
    private static List<Map<?, ?>> under(List<Map<?, ?>> schemas, String key) {
        List<Map<?, ?>> found = new ArrayList<>();
        schemas.forEach(schema -> addAlternatives(schema.get(key), found));
        return found;
    }

    private static void addAlternatives(@Nullable Object schema, List<Map<?, ?>> found) {
        if (schema instanceof Map<?, ?> map) {
            found.add(map);
            listOf(map.get("anyOf")).forEach(choice -> addAlternatives(choice, found));
        }
    }

    private static List<?> listOf(@Nullable Object value) {
        return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
    }
}
