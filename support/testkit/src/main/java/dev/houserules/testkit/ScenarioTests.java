package dev.houserules.testkit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.GradingCase;
import dev.houserules.scenarios.Problem;
import dev.houserules.scenarios.Scenario;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Scenario files as JUnit 5 tests. To use it, add {@code dev.houserules:scenarios} and JUnit Jupiter to your tests'
 * dependencies: the kit does not bring them.
 *
 * <pre>{@code
 * // Return this from a JUnit test factory.
 * Stream<DynamicTest> tests = ScenarioTests.in(Path.of("src/test/scenarios"));
 * }</pre>
 *
 * @see GameContract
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
        return each(fileOrFolder, games, scenario -> scenario.run().requirePassed());
    }

    /**
     * Returns a test of your own implementation for each scenario. It is given the scenario's {@linkplain GradingCase#keys keys},
     * and returns facts, against which the scenario's {@code expect} blocks are checked. A scenario that is invalid, that the
     * rules themselves do not pass, that reads other files or that expects nothing outside {@code odds} gives a test that fails.
     */
    public static Stream<DynamicTest> against(
            Path fileOrFolder,
            Function<Map<String, Object>, Map<String, ?>> implementation,
            CustomGame<?, ?>... games) {
        return each(fileOrFolder, games, scenario -> {
            GradingCase test = GradingCase.of(scenario);
            if (!test.hasExpectations()) {
                throw new IllegalArgumentException(scenario.file() + ":" + scenario.line()
                        + ": this scenario has no `expect` outside `odds`, so no implementation could fail it");
            }
            List<Problem> problems =
                    test.check(requireNonNull(implementation.apply(test.keys()), "the implementation returned null"));
            if (!problems.isEmpty()) {
                throw new AssertionError(test.name() + ": failed"
                        + Stream.concat(problems.stream(), test.seedWarnings().stream())
                                .map(problem -> "\n" + problem)
                                .collect(joining()));
            }
        });
    }

    private static Stream<DynamicTest> each(Path fileOrFolder, CustomGame<?, ?>[] games, Consumer<Scenario> test) {
        return Scenario.read(fileOrFolder, games).stream()
                .map(scenario -> DynamicTest.dynamicTest(
                        scenario.name(),
                        URI.create(Path.of(scenario.file()).toUri() + "?line=" + scenario.line()),
                        () -> test.accept(scenario)));
    }
}
