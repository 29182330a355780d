package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Misspells each key of each example in turn, and breaks each expectation: none of it may pass. */
class NoFalsePassTest {
    @TempDir
    Path folder;

    private Object document;
    private int mutants;

    @ParameterizedTest
    @MethodSource("dev.houserules.scenarios.Runs#examples")
    void noMutantOfAnExamplePasses(Path example) throws IOException {
        Files.copy(example.resolveSibling("league.csv"), folder.resolve("league.csv"));
        // Fewer trials keep this quick, and a round trip gives each alias a copy of its own.
        Load load = new Load(LoadSettings.builder().build());
        document = load.loadFromString(Files.readString(example)
                .replace("trials: 50000", "trials: 1500")
                .replace("trials: 200\n", "trials: 15\n"));
        document = load.loadFromString(dump());
        assertThat(result().problems()).isEmpty();
        mutate(document, false);
        assertThat(mutants).isGreaterThan(8);
        assertThat(result().problems()).isEmpty();
    }

    @SuppressWarnings("unchecked") // YAML gives untyped maps and lists.
    private void mutate(Object node, boolean expected) throws IOException {
        if (node instanceof Map<?, ?> untyped) {
            Map<Object, Object> map = (Map<Object, Object>) untyped;
            for (Object key : List.copyOf(map.keySet())) {
                if (key.toString().startsWith("x-")) {
                    continue;
                }
                Map<Object, Object> original = new LinkedHashMap<>(map);
                Object value = map.remove(key);
                map.put(key + "q", value);
                assertFails("the key " + key);
                map.clear();
                map.putAll(original);
                if (expected && !(value instanceof Map)) {
                    map.put(key, broken(key, value));
                    assertFails("the value of " + key);
                    map.put(key, value);
                }
                mutate(value, expected || key.equals("expect"));
            }
        } else if (node instanceof List<?> untyped) {
            List<Object> list = (List<Object>) untyped;
            for (int i = 0; i < list.size(); i++) {
                Object item = list.get(i);
                if (expected && !(item instanceof Map)) {
                    list.set(i, broken("", item));
                    assertFails("item " + item);
                    list.set(i, item);
                }
                mutate(item, expected);
            }
        }
    }

    /** Wrong, but of the right type wherever that is possible, so that it is the comparison that must catch it. */
    private static Object broken(Object key, Object value) {
        if (key.equals("min") || key.equals("max")) {
            return value instanceof Number ? (key.equals("min") ? 1_000_000 : -1) : (key.equals("min") ? "99%" : "1%");
        }
        if (value instanceof List<?> list) {
            return list.isEmpty() ? List.of(1) : list.subList(1, list.size());
        }
        if (value instanceof Boolean truth) {
            return !truth;
        }
        if (value instanceof Number number) {
            return number.intValue() + 1;
        }
        return value == null
                ? 0
                : key.equals("error")
                        ? null
                        : Map.of("Gandalf", "Bert", "exact", "sampled", "war-gear", "sting")
                                .getOrDefault(value.toString(), "Gandalf");
    }

    private void assertFails(String what) throws IOException {
        mutants++;
        assertThat(result().status()).as(what).isNotEqualTo(ScenarioResult.Status.PASSED);
    }

    private ScenarioResult result() throws IOException {
        return Scenario.read(Files.writeString(folder.resolve("mutant.yaml"), dump()))
                .get(0)
                .run();
    }

    private String dump() {
        return new Dump(DumpSettings.builder().setDereferenceAliases(true).build()).dumpToString(document);
    }
}
