package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    private static DynamicTest only(Path folder) {
        return ScenarioTests.in(folder).findFirst().orElseThrow();
    }
}
