package dev.houserules.cli.grade;

import dev.houserules.testkit.Grader;
import java.nio.file.Path;
import java.util.List;

/** A program to grade: what the reports call it, the command that runs it, and the folder that it runs in. */
public record Submission(String name, List<String> command, Path folder) {
    /** A program on its own, which is known by its command. */
    public static Submission of(List<String> command) {
        return new Submission(String.join(" ", command), command, Path.of(""));
    }

    Graded gradedBy(Grader grader) {
        return new Graded(name, grader.grade(command, folder));
    }
}
