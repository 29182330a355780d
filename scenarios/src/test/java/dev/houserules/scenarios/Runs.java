package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Shorthand for tests. In YAML given as one line, ¶ is a line end. */
final class Runs {
    private Runs() {}

    static ScenarioResult run(String yaml) {
        return Scenario.parse(yaml.replace("¶", "\n")).get(0).run();
    }

    static ScenarioResult passing(String yaml) {
        return passed(run(yaml));
    }

    static ScenarioResult passed(ScenarioResult result) {
        assertThat(valid(result).checks()).as("the checks that were made").isPositive();
        return result;
    }

    /** For a scenario that expects nothing, where the test itself looks at the result. */
    static ScenarioResult valid(String yaml) {
        return valid(run(yaml));
    }

    static ScenarioResult valid(ScenarioResult result) {
        assertThat(result.problems()).isEmpty();
        return result;
    }

    static void assertProblem(ScenarioResult result, ScenarioResult.Status status, String place, String words) {
        assertThat(result.status()).as(result.toString()).isEqualTo(status);
        assertThat(result.problems())
                .map(problem -> problem.line() + ":" + problem.column() + " " + problem.message())
                .first()
                .asString()
                .startsWith(place)
                .contains(words);
    }

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("examples"))) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }
}
