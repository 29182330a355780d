package dev.houserules.cli.grade;

import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The folder of {@code --class}, in which each file or folder that is not hidden is a submission. */
public final class ClassFolder {
    private static final String PLACEHOLDER = "{}";

    /** Absolute, so that no program can take a submission's name for an option. */
    private final Path folder;

    private final List<Path> entries;

    /** Where the submissions really are, since some may be links. */
    private final Set<Path> places = new HashSet<>();

    private ClassFolder(Path folder, List<Path> entries) throws IOException {
        this.folder = folder;
        this.entries = entries;
        for (Path entry : entries) {
            places.add(Files.exists(entry) ? entry.toRealPath() : entry);
        }
    }

    public static ClassFolder read(Path named) {
        String quoted = UserText.quoted(named.toString());
        if (named.toString().isEmpty() || !Files.isDirectory(named)) {
            throw new UserError("--class takes a folder of submissions, and " + quoted
                    + (Files.isRegularFile(named) ? " is a file" : " does not exist"));
        }
        try (Stream<Path> all = Files.list(named.toRealPath())) {
            List<Path> entries = all.filter(entry -> !isHidden(entry.getFileName()))
                    .sorted(Comparator.comparing(ClassFolder::name))
                    .toList();
            if (entries.isEmpty()) {
                throw new UserError(quoted + " has no submissions");
            }
            return new ClassFolder(named.toRealPath(), entries);
        } catch (IOException e) {
            throw new UserError("cannot read " + quoted + ": " + UserText.reason(e));
        }
    }

    public List<Submission> submissions(List<String> command) {
        if (command.stream().anyMatch(word -> word.contains(PLACEHOLDER))) {
            return entries.stream()
                    .map(entry -> new Submission(name(entry), naming(entry, command), Path.of("")))
                    .toList();
        }
        if (entries.stream().noneMatch(Files::isDirectory)) {
            throw new UserError("a command with no {} is run inside each submission's folder, but these are all files;"
                    + " put {} where the file's path goes, as in `-- python3 {}`");
        }
        return entries.stream()
                .map(entry -> new Submission(name(entry), command, entry))
                .toList();
    }

    /** Refuses to write to a real path that is part of a submission, or that would be graded as one the next time. */
    public void requireOutside(String option, Path path) {
        boolean isTaken =
                path.startsWith(folder) && !isHidden(folder.relativize(path).getName(0));
        for (Path part = path; part != null && !isTaken; part = part.getParent()) {
            isTaken = places.contains(part);
        }
        if (isTaken) {
            throw new UserError(option + " would write among the submissions, to " + path
                    + "; choose a place outside the class's folder");
        }
    }

    private static List<String> naming(Path entry, List<String> command) {
        return command.stream()
                .map(word -> word.replace(PLACEHOLDER, entry.toString()))
                .toList();
    }

    private static String name(Path entry) {
        return entry.getFileName().toString();
    }

    private static boolean isHidden(Path name) {
        return name.toString().startsWith(".");
    }
}
