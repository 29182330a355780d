package dev.houserules.scenarios.internal.run;

import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.yaml.Document;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns paths and text into scenarios. What cannot be read becomes an invalid scenario, so that it cannot pass unseen. */
public final class Loader {
    private static final Pattern GAME_KEY = Pattern.compile("(?im)(^[ \\t]*|[{,] ?)[\"']?game[\"']? ?:");

    private final Games games;

    public Loader(Games games) {
        this.games = games;
    }

    /** A file, or every YAML file below a folder in sorted order; the folder itself if it has none. */
    public static List<Path> expand(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> found = new ArrayList<>();
        collect(path, new HashSet<>(), found);
        found.sort(Comparator.comparing(file -> file.toString().replace(File.separatorChar, '/')));
        return found.isEmpty() ? List.of(path) : found;
    }

    private static void collect(Path folder, Set<Path> visited, List<Path> found) {
        try (Stream<Path> entries = Files.list(folder)) {
            if (!visited.add(folder.toRealPath())) {
                return;
            }
            for (Path entry : entries.sorted().toList()) {
                // Hidden files belong to editors and other tools.
                if (String.valueOf(entry.getFileName()).startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry)) {
                    collect(entry, visited, found);
                } else if (hasEnding(entry, ".yaml") || hasEnding(entry, ".yml")) {
                    found.add(entry);
                }
            }
        } catch (IOException | UncheckedIOException unreadable) {
            found.add(folder);
        }
    }

    public List<LoadedScenario> load(Path file) {
        if (Files.isDirectory(file)) {
            return unreadable(
                    file.toString(), Fault.NOTHING_TO_PLAY, "no .yaml or .yml file can be read in this folder");
        }
        return guarded(file.toString(), () -> load(SourceText.read(file), file));
    }

    public List<LoadedScenario> load(String name, InputStream in) {
        return guarded(name, () -> load(SourceText.read(name, in), Path.of("input")));
    }

    public List<LoadedScenario> load(String name, String yaml) {
        return load(SourceText.of(name, yaml), Path.of("input"));
    }

    private interface Loading {
        List<LoadedScenario> load() throws IOException;
    }

    private List<LoadedScenario> guarded(String name, Loading loading) {
        try {
            return loading.load();
        } catch (IOException e) {
            return unreadable(name, Fault.UNREADABLE, "cannot read this: " + SourceText.why(e));
        } catch (OutOfMemoryError e) {
            return unreadable(name, Fault.LIMIT, LoadedScenario.OUT_OF_MEMORY);
        }
    }

    private List<LoadedScenario> unreadable(String name, String reason, String message) {
        return List.of(LoadedScenario.invalid(
                name, new FaultException(SourceText.of(name, "").start(), reason, message), games));
    }

    private List<LoadedScenario> load(SourceText source, Path origin) {
        String title = source.name().substring(source.name().lastIndexOf(File.separatorChar) + 1);
        if (isTable(origin, source)) {
            return List.of(LoadedScenario.of(
                    games.scenarioOf(source, title), title, ReadContext.ofTable(origin, source), games));
        }
        List<LoadedScenario> scenarios = new ArrayList<>();
        try {
            Document.read(
                    source,
                    document -> scenarios.add(LoadedScenario.of(
                            document,
                            scenarios.isEmpty() ? title : title + " #" + (scenarios.size() + 1),
                            new ReadContext(origin),
                            games)));
            if (scenarios.isEmpty()) {
                throw new FaultException(
                        source.start(),
                        Fault.NOTHING_TO_PLAY,
                        "this file is empty, so it has nothing to play; `scenario init` writes a starter");
            }
        } catch (FaultException e) {
            scenarios.add(LoadedScenario.invalid(source.name(), e, games));
        }
        return scenarios;
    }

    private static boolean isTable(Path file, SourceText source) {
        return source.isWorkbook()
                || hasEnding(file, ".csv")
                || hasEnding(file, ".tsv")
                || (hasEnding(file, ".txt") && !GAME_KEY.matcher(source.text()).find());
    }

    private static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
