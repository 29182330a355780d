package dev.houserules.cli;

import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The scenarios of the file that {@code --against} names. */
record Baseline(Path file, List<Scenario> scenarios) {
    /** Its only scenario, or else the one of the same name. Failing that, an invalid one, whose name may be unread. */
    Scenario matching(Scenario scenario) {
        List<Scenario> named = scenarios.size() == 1
                ? scenarios
                : scenarios.stream()
                        .filter(other -> other.name().equals(scenario.name()))
                        .toList();
        if (named.size() == 1) {
            return named.get(0);
        }
        return scenarios.stream()
                .filter(other -> !other.isValid())
                .findFirst()
                .orElseThrow(() -> new UserError(
                        file + " has several scenarios, so --against needs exactly one of them to be called "
                                + UserText.quoted(scenario.name())));
    }

    /** The files to watch, and never to write over. */
    Stream<Path> files() {
        return Stream.concat(
                Scenario.files(file).stream(),
                scenarios.stream().flatMap(scenario -> scenario.dependencies().stream()));
    }
}
