package dev.houserules.scenarios;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.report.JunitWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * JUnit XML for tests that are not scenarios, as {@code scenario grade --junit} writes it. For scenarios there is {@link
 * ScenarioReport#writeJunit}. Mutable, and not thread-safe.
 */
public final class JunitXml {
    private final String name;
    private final List<JunitWriter.Case> cases = new ArrayList<>();

    private JunitXml(String name) {
        this.name = name;
    }

    /** Returns a report of this name, with no tests yet. */
    public static JunitXml named(String name) {
        return new JunitXml(name);
    }

    /** Adds a test that passed. The suite is also its class name. */
    public void addPassed(String suite, String test) {
        add(suite, test, Optional.empty());
    }

    /**
     * Adds a test that failed.
     *
     * @param reason a short code, such as {@code timeout}
     * @param message one line
     * @param details any number of lines
     */
    public void addFailed(String suite, String test, String reason, String message, String details) {
        add(suite, test, Optional.of(new JunitWriter.Failure(false, reason, message, details)));
    }

    private void add(String suite, String test, Optional<JunitWriter.Failure> failure) {
        cases.add(new JunitWriter.Case(
                suite, ImmutableMap.of("name", test, "classname", suite), failure, Optional.empty()));
    }

    /** Writes the report, which declares that it is in UTF-8. It flushes the writer and leaves it open. */
    public void write(Writer out) throws IOException {
        JunitWriter.write(name, cases, out);
        out.flush();
    }
}
