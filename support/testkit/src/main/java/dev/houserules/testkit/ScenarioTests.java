package dev.houserules.testkit;

import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.Scenario;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Scenario files as JUnit 5 tests. To use it, add {@code dev.houserules:scenarios} and JUnit Jupiter to your tests'
 * dependencies: the kit does not bring them.
 */
public final class ScenarioTests {
    private ScenarioTests() {}

    /**
     * Returns a test for each scenario in a file or below a folder, for a {@code @TestFactory} to return. A file that is
     * invalid, and a path with no scenarios, each give a test that fails.
     */
    public static Stream<DynamicTest> in(Path fileOrFolder) {
        return in(fileOrFolder, new CustomGame<?, ?>[0]);
    }

    /** Returns the tests as {@link #in(Path)} does, and knows these games too. */
    public static Stream<DynamicTest> in(Path fileOrFolder, CustomGame<?, ?>... games) {
        return Scenario.read(fileOrFolder, games).stream()
                .map(scenario -> DynamicTest.dynamicTest(
                        scenario.name(),
                        URI.create(Path.of(scenario.file()).toUri() + "?line=" + scenario.line()),
                        () -> scenario.run().requirePassed()));
    }
}
