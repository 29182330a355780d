package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.scenarios.ScenarioResult.Status;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Misspells each key of each example in turn, which must be invalid, and breaks each expectation, which must fail. */
class NoFalsePassTest {
    /** The keys under these are names that the user makes up. */
    private static final Set<Object> FREELY_NAMED = Set.of("stages", "sides", "takes");

    @TempDir
    Path folder;

    private Object document;
    private int mutants;

    @ParameterizedTest
    @MethodSource("dev.houserules.scenarios.Runs#examples")
    void noMutantOfAnExamplePasses(Path example) throws IOException {
        try (DirectoryStream<Path> tables = Files.newDirectoryStream(example.getParent(), "*.csv")) {
            for (Path table : tables) {
                Files.copy(table, folder.resolve(table.getFileName()));
            }
        }
        // Fewer trials keep this quick, and a round trip gives each alias a copy of its own.
        Load load = new Load(LoadSettings.builder().build());
        document = load.loadFromString(Files.readString(example)
                .replace("trials: 50000", "trials: 1500")
                .replace("trials: 200\n", "trials: 15\n"));
        document = load.loadFromString(dump());
        assertThat(result().problems()).isEmpty();
        mutate(document, "", false);
        assertThat(mutants).isGreaterThan(8);
        assertThat(result().problems()).isEmpty();
    }

    @SuppressWarnings("unchecked") // YAML gives untyped maps and lists.
    private void mutate(Object node, Object parent, boolean expected) throws IOException {
        if (node instanceof Map<?, ?> untyped) {
            Map<Object, Object> map = (Map<Object, Object>) untyped;
            for (Object key : List.copyOf(map.keySet())) {
                if (!expected && key.toString().startsWith("x-")) {
                    continue;
                }
                Map<Object, Object> original = new LinkedHashMap<>(map);
                Object value = map.remove(key);
                map.put(key + "q", value);
                mutants++;
                if (expected || !FREELY_NAMED.contains(parent)) {
                    assertThat(result().status()).as("the key " + key).isEqualTo(Status.INVALID);
                }
                map.clear();
                map.putAll(original);
                if (expected && !isRange(map)) {
                    assertWrongValuesFail(value, wrong -> map.put(key, wrong));
                }
                mutate(value, key, expected || key.equals("expect"));
            }
        } else if (node instanceof List<?> untyped) {
            List<Object> list = (List<Object>) untyped;
            for (int i = 0; i < list.size(); i++) {
                Object item = list.get(i);
                int index = i;
                if (expected) {
                    assertWrongValuesFail(item, wrong -> list.set(index, wrong));
                }
                mutate(item, parent, expected);
            }
        }
    }

    /** No wrong value passes, and at least one is valid, so that it is the comparison that catches it. */
    private void assertWrongValuesFail(Object right, Consumer<Object> write) throws IOException {
        if (right instanceof Map<?, ?> map && !isRange(map)) {
            return;
        }
        List<Status> statuses = new ArrayList<>();
        for (Object wrong : wrongValues(right)) {
            write.accept(wrong);
            statuses.add(result().status());
        }
        write.accept(right);
        mutants++;
        assertThat(statuses).as("in place of " + right).contains(Status.FAILED).doesNotContain(Status.PASSED);
    }

    private List<?> wrongValues(Object right) {
        if (right instanceof Map) {
            return List.of(Map.of("min", 1_000_000), Map.of("min", "99%"));
        }
        if (right instanceof List<?> list) {
            return List.of(list.isEmpty() ? List.of(1) : list.subList(1, list.size()));
        }
        if (right instanceof Boolean truth) {
            return List.of(!truth);
        }
        if (right instanceof Number number) {
            return List.of(number.intValue() + 1);
        }
        if (right == null) {
            return List.of(0);
        }
        Stream<String> names = Pattern.compile("(?:name: |entrants: \\[|, (?=[A-Z]\\w+]))(\\w+)")
                .matcher(dump())
                .results()
                .map(name -> name.group(1));
        return Stream.concat(names, Stream.of("1%", "exact", "sampled", "axe", "game-over", "not-owned"))
                .filter(word -> !word.equals(right))
                .distinct()
                .toList();
    }

    private static boolean isRange(Map<?, ?> map) {
        return map.containsKey("min") || map.containsKey("max");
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
