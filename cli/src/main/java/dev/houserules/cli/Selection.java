package dev.houserules.cli;

import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import java.io.InputStream;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The scenarios that the paths and filters of a command line select. */
final class Selection {
    private final List<String> paths;
    private final List<String> tags;
    private final String name;
    private final List<Arguments.Assignment> changes;
    private final Optional<Path> against;
    private final LoadOption loading;
    private List<Path> dependencies = List.of();
    private Optional<Baseline> baseline = Optional.empty();

    Selection(
            List<String> paths,
            List<String> tags,
            String name,
            List<Arguments.Assignment> changes,
            Optional<Path> against,
            LoadOption loading) {
        this.loading = loading;
        this.against = against;
        this.changes = changes;
        this.paths = paths;
        this.tags = tags;
        this.name = name;
    }

    /** An invalid scenario is always selected: its fault may be in the very key that a filter reads. */
    List<Scenario> load(InputStream in) {
        CustomGame<?, ?>[] games = games();
        List<Scenario> all = new ArrayList<>();
        for (String path : paths) {
            if (path.equals("-")) {
                all.addAll(Scenario.read("<stdin>", in, games));
            } else {
                all.addAll(Scenario.read(Arguments.path(path), games));
            }
        }
        List<Scenario> selected = all.stream()
                .filter(scenario -> !scenario.isValid() || passesFilters(scenario))
                .map(this::changed)
                .toList();
        baseline = against.map(file -> new Baseline(file, Scenario.read(file, games)));
        dependencies = Stream.concat(
                        Stream.concat(all.stream(), selected.stream())
                                .flatMap(scenario -> scenario.dependencies().stream()),
                        baseline.stream().flatMap(Baseline::files))
                .toList();
        for (String tag : tags) {
            if (all.stream().allMatch(scenario -> scenario.isValid() && !hasTag(scenario, tag))) {
                throw new UserError("no scenario has the tag " + UserText.quoted(tag)
                        + UserText.hint(
                                tag,
                                all.stream()
                                        .flatMap(scenario -> scenario.tags().stream())
                                        .distinct()
                                        .toList()));
            }
        }
        if (selected.isEmpty()) {
            throw new UserError("no scenario " + (tags.isEmpty() ? "" : "with that tag ") + "has "
                    + UserText.quoted(name) + " in its name");
        }
        return selected;
    }

    CustomGame<?, ?>[] games() {
        return loading.games();
    }

    /** What a scenario of the last load is to be compared with, if anything. */
    Optional<Scenario> baselineOf(Scenario scenario) {
        return baseline.filter(known -> scenario.isValid()).map(known -> known.matching(scenario));
    }

    boolean passesFilters(Scenario scenario) {
        return hasName(scenario) && (tags.isEmpty() || tags.stream().anyMatch(tag -> hasTag(scenario, tag)));
    }

    private Scenario changed(Scenario scenario) {
        Scenario changed = scenario;
        for (Arguments.Assignment change : changes) {
            changed = changed.with(change.path(), change.value());
        }
        return changed;
    }

    /** Every file that is read, as the folders stand now, with those that the last load named. */
    List<Path> files() {
        return Stream.concat(
                        paths.stream()
                                .filter(path -> !path.equals("-"))
                                .flatMap(path -> Scenario.files(Arguments.path(path)).stream()),
                        Stream.concat(dependencies.stream(), loading.files().stream()))
                .toList();
    }

    private boolean hasName(Scenario scenario) {
        return searchable(scenario.name()).contains(searchable(name));
    }

    /** An accent can be typed as one character or as two. */
    private static String searchable(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static boolean hasTag(Scenario scenario, String tag) {
        return scenario.tags().stream().anyMatch(own -> UserText.folded(own).equals(UserText.folded(tag)));
    }
}
