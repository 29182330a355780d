package dev.houserules.scenarios.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.source.Fault;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** JUnit XML: a suite for each file and a test for each scenario. An invalid one is an error. */
public final class JunitReport {

    /** Every scenario's own name, and the numbered names given out so far. */
    private final Set<String> taken = new HashSet<>();

    private final Map<String, Integer> lastNumbers = new HashMap<>();

    private JunitReport(List<ReportEntry> results) {
        results.forEach(result -> taken.add(nameOf(result)));
    }

    public static void write(List<ReportEntry> entries, Writer out) throws IOException {
        List<ReportEntry> results = ReportEntry.eachPlay(entries);
        JunitWriter.write(
                "scenario",
                results.stream().map(new JunitReport(results)::testCase).toList(),
                out);
    }

    private JunitWriter.Case testCase(ReportEntry result) {
        Optional<Fault> first = result.problems().stream().findFirst();
        int line = first.filter(fault -> fault.file().equals(result.file()))
                .map(Fault::line)
                .orElse(result.line());
        return new JunitWriter.Case(
                result.file(),
                ImmutableMap.of(
                        "name",
                        uniqueName(nameOf(result)),
                        "classname",
                        className(result.file()),
                        "file",
                        result.file(),
                        "line",
                        line,
                        "assertions",
                        result.checks(),
                        "time",
                        0),
                first.map(fault ->
                        new JunitWriter.Failure(result.isInvalid(), fault.reason(), fault.headline(), details(result))),
                result.overridesNote());
    }

    private static String details(ReportEntry result) {
        return result.problems().stream().map(Fault::toString).collect(joining("\n")) + "\n"
                + JunitWriter.legal("in the scenario at " + result.file() + ":" + result.line());
    }

    private static String nameOf(ReportEntry result) {
        return JunitWriter.legal(result.name() + (result.set().isEmpty() ? "" : " [" + result.setting() + "]"));
    }

    /** GitLab keeps only the first case of a name, so later ones are numbered: "Final", "Final (2)". */
    private String uniqueName(String name) {
        if (lastNumbers.putIfAbsent(name, 1) == null) {
            return name;
        }
        String numbered;
        do {
            numbered = name + " (" + lastNumbers.merge(name, 1, Integer::sum) + ")";
        } while (!taken.add(numbered));
        return numbered;
    }

    /** Jenkins takes what follows the last dot for the class, so the extension goes and no dot stays. */
    private static String className(String file) {
        return file.replaceFirst("(?i)(?<=.)\\.(ya?ml|json|csv)$", "").replace('.', '_');
    }
}
