package dev.houserules.cli.grade;

import com.google.common.base.Utf8;
import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.ReportKind;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The folder of {@code --feedback}, with a file for each submission. All are checked before any program runs. */
public final class FeedbackFolder {
    /** With a number and {@code .txt} after it, a name is still within the 255 bytes that file systems allow. */
    private static final int MOST_BYTES = 230;

    /** In the order of the submissions. */
    private final List<OutputFile> files;

    private FeedbackFolder(List<OutputFile> files) {
        this.files = files;
    }

    /**
     * Makes the folder if need be.
     *
     * @param guard refuses a real path that must not be written to
     */
    public static FeedbackFolder checked(
            Path folder, List<Submission> submissions, List<Path> inputs, Consumer<Path> guard) {
        try {
            if (folder.toString().isEmpty()) {
                throw new UserError("--feedback needs the name of a folder");
            }
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new IOException("it is not a folder");
            }
            Path real = folder.toFile().getCanonicalFile().toPath();
            guard.accept(real);
            Files.createDirectories(real);
            List<OutputFile> files = new ArrayList<>();
            for (String fileName :
                    fileNames(submissions.stream().map(Submission::name).toList())) {
                OutputFile file = OutputFile.forReport(ReportKind.FEEDBACK, real.resolve(fileName), inputs);
                guard.accept(file.destination());
                files.add(file);
            }
            return new FeedbackFolder(files);
        } catch (IOException e) {
            throw new UserError("cannot write feedback to " + folder + ": " + UserText.reason(e));
        }
    }

    public void write(Gradebook book) {
        for (int i = 0; i < files.size(); i++) {
            String text = new Feedback(book.grader(), book.rows().get(i)).text();
            files.get(i).write(out -> out.write(text));
        }
    }

    /** Names that differ even where letter case is ignored. A name that is safe as it stands has the first claim to itself. */
    private static List<String> fileNames(List<String> names) {
        List<String> safe = names.stream().map(FeedbackFolder::safe).toList();
        List<Integer> byClaim = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparing(i -> !safe.get(i).equals(names.get(i))))
                .toList();
        List<String> fileNames = new ArrayList<>(safe);
        Set<String> taken = new HashSet<>();
        for (int i : byClaim) {
            String free = safe.get(i);
            for (int number = 2; !taken.add(folded(free)); number++) {
                free = safe.get(i) + " (" + number + ")";
            }
            fileNames.set(i, free + ".txt");
        }
        return fileNames;
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Nothing that a file system, a shell or a terminal would act on, and no start that hides a file or looks like an option. */
    private static String safe(String name) {
        String safe = name.replaceAll("^[-. ]|[^\\p{L}\\p{M}\\p{N} ._,+@=-]", "_");
        while (Utf8.encodedLength(safe) > MOST_BYTES) {
            safe = safe.substring(0, safe.offsetByCodePoints(safe.length(), -1));
        }
        return safe;
    }
}
