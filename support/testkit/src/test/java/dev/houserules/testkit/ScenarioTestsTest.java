package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ScenarioTestsTest {
    @TestFactory
    Stream<DynamicTest> theExamplesPass() {
        return ScenarioTests.in(Path.of("../../scenarios/examples"));
    }

    @Test
    void aWrongScoreAndAnEmptyFolderEachFail(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> only(folder).getExecutable().execute())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("no .yaml");
        Files.writeString(folder.resolve("a b.yaml"), "game: bowling\ngames: [{rolls: 12x10, expect: {score: 299}}]");
        assertThatThrownBy(() -> only(folder).getExecutable().execute())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("a b.yaml:2:40: game 1: score is 300");
    }

    @Test
    void anImplementationIsGivenTheKeysAndJudgedOnItsFacts(@TempDir Path folder) throws Throwable {
        Files.writeString(folder.resolve("a.yaml"), """
                game: bowling
                games: [{total: 150, expect: {score: 150}}]
                ---
                game: bowling
                games: [{total: 90, expect: {score: 90}}]
                ---
                game: bowling
                games: [{total: 90}]
                """);
        List<Object> given = new ArrayList<>();
        List<DynamicTest> tests = ScenarioTests.against(folder, keys -> {
                    given.add(keys.get("games"));
                    return Map.of("games", List.of(Map.of("score", 150)));
                })
                .toList();

        tests.get(0).getExecutable().execute();
        assertThat(given).containsExactly(List.of(Map.of("total", 150L)));
        assertThatThrownBy(tests.get(1).getExecutable()::execute)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("a.yaml:5:37: game 1: score is 150, expected 90");
        assertThatThrownBy(tests.get(2).getExecutable()::execute).hasMessageContaining("no `expect` outside `odds`");
    }

    private static DynamicTest only(Path folder) {
        return ScenarioTests.in(folder).findFirst().orElseThrow();
    }
}
