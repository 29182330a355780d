package dev.houserules.cli;

import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.Loader;
import dev.houserules.scenarios.internal.read.Words;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The scenarios that the paths and filters of a command line select. */
final class Selection {
    private final List<String> paths;
    private final List<String> tags;
    private final String name;
    private List<Path> dependencies = List.of();

    Selection(List<String> paths, List<String> tags, String name) {
        this.paths = paths;
        this.tags = tags;
        this.name = name;
    }

    /** An invalid scenario is always selected: its fault may be in the very key that a filter reads. */
    List<LoadedScenario> load(InputStream in) {
        List<LoadedScenario> all = new ArrayList<>();
        for (String path : paths) {
            if (path.equals("-")) {
                all.addAll(Loader.load("<stdin>", in));
            } else {
                Loader.expand(Arguments.path(path)).forEach(file -> all.addAll(Loader.load(file)));
            }
        }
        dependencies = all.stream()
                .flatMap(scenario -> scenario.dependencies().stream())
                .toList();
        List<LoadedScenario> selected = all.stream()
                .filter(scenario -> !scenario.isValid()
                        || (hasName(scenario)
                                && (tags.isEmpty() || tags.stream().anyMatch(tag -> hasTag(scenario, tag)))))
                .toList();
        for (String tag : tags) {
            if (all.stream().allMatch(scenario -> scenario.isValid() && !hasTag(scenario, tag))) {
                throw new UserError("no scenario has the tag " + Words.quote(tag)
                        + Words.hint(
                                tag,
                                all.stream()
                                        .flatMap(scenario -> scenario.tags().stream())
                                        .distinct()
                                        .toList()));
            }
        }
        if (selected.isEmpty()) {
            throw new UserError("no scenario " + (tags.isEmpty() ? "" : "with that tag ") + "has " + Words.quote(name)
                    + " in its name");
        }
        return selected;
    }

    /** Every file that is read, as the folders stand now, with those that the last load named. */
    List<Path> files() {
        return Stream.concat(
                        paths.stream()
                                .filter(path -> !path.equals("-"))
                                .flatMap(path -> Loader.expand(Arguments.path(path)).stream()),
                        dependencies.stream())
                .toList();
    }

    private boolean hasName(LoadedScenario scenario) {
        return Words.composed(scenario.name())
                .toLowerCase(Locale.ROOT)
                .contains(Words.composed(name).toLowerCase(Locale.ROOT));
    }

    private static boolean hasTag(LoadedScenario scenario, String tag) {
        return scenario.tags().stream().anyMatch(own -> Words.fold(own).equals(Words.fold(tag)));
    }
}
