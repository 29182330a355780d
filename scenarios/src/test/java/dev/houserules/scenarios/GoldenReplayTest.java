package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Pins format version 1. The files under {@code src/test/resources/version-1} are never edited: they stand for files
 * that users have stored, and expect what the release that wrote them did with every kind of seeded draw.
 */
class GoldenReplayTest {
    @TestFactory
    Stream<DynamicTest> storedFilesReplayAsTheyDid() {
        return Scenario.read(Path.of("src/test/resources/version-1"), new EveryDraw()).stream()
                .map(scenario -> DynamicTest.dynamicTest(
                        scenario.name(),
                        () -> assertThat(Runs.passed(scenario.run()).checks()).isGreaterThan(5)));
    }
}
