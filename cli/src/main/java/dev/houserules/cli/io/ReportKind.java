package dev.houserules.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A kind of report file, and how to tell one from a file of the user's that was named by mistake. */
public enum ReportKind {
    HTML("--html", "an HTML report", "html?", "<!DOCTYPE html>.*content=\"default-src 'none'; style-src"),
    JUNIT("--junit", "a JUnit report", "xml", "(<\\?xml[^>]*>)?\\s*<testsuites?[\\s>/]"),
    /** Any text file could be the user's own, so no ending marks one as feedback. */
    FEEDBACK("--feedback", "feedback", "(?!)", "Feedback for ");

    private static final int OPENING_BYTES = 1024;

    private final String option;
    private final String description;
    private final Pattern name;
    private final Pattern opening;

    ReportKind(String option, String description, String ending, String opening) {
        this.option = option;
        this.description = description;
        this.name = Pattern.compile("\\." + ending + "$", Pattern.CASE_INSENSITIVE);
        this.opening = Pattern.compile(opening, Pattern.DOTALL);
    }

    /** Refuses a file unless it is empty, is named as such a report is, or holds one. */
    void requireReplaceable(Path file) throws IOException {
        if (!Files.exists(file) || name.matcher(file.toString()).find()) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(OPENING_BYTES), UTF_8);
            if (!start.isEmpty() && !opening.matcher(start).lookingAt()) {
                throw new IOException("it already exists, and is not " + description
                        + "; put the report's own name after " + option + ", or delete this file first");
            }
        }
    }
}
