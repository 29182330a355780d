package dev.houserules.scenarios.internal.report;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** JUnit XML: a suite for each file and a test for each scenario. An invalid one is an error. */
public final class JunitReport {
    private final XMLStreamWriter xml;

    /** Every scenario's own name, and the numbered names given out so far. */
    private final Set<String> taken = new HashSet<>();

    private final Map<String, Integer> lastNumbers = new HashMap<>();

    private JunitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static void write(List<ReportEntry> results, Writer out) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        try {
            new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out))
                    .writeAll(ReportEntry.eachPlay(results));
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getMessage(), e);
        }
    }

    private void writeAll(List<ReportEntry> results) throws XMLStreamException {
        results.forEach(result -> taken.add(nameOf(result)));
        open("testsuites", "scenario", results);
        for (List<ReportEntry> file : results.stream()
                .collect(Collectors.groupingBy(ReportEntry::file, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            open("testsuite", file.get(0).file(), file);
            for (ReportEntry result : file) {
                testCase(result);
            }
            close();
        }
        close();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void testCase(ReportEntry result) throws XMLStreamException {
        List<Fault> problems = result.problems();

        start(
                "testcase",
                "name",
                uniqueName(nameOf(result)),
                "classname",
                className(result.file()),
                "file",
                result.file(),
                "line",
                problems.isEmpty() || !problems.get(0).file().equals(result.file())
                        ? result.line()
                        : problems.get(0).line(),
                "assertions",
                result.checks(),
                "time",
                0);
        if (!problems.isEmpty()) {
            start(
                    result.isInvalid() ? "error" : "failure",
                    "message",
                    problems.get(0).headline(),
                    "type",
                    problems.get(0).reason());
            xml.writeCharacters(legal(problems.stream().map(Fault::toString).collect(joining("\n"))));
            xml.writeCharacters("\n" + attribute("in the scenario at " + result.file() + ":" + result.line()));
            xml.writeEndElement();
        }
        if (result.overridesNote().isPresent()) {
            start("system-out");
            xml.writeCharacters(attribute(result.overridesNote().get()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String nameOf(ReportEntry result) {
        return attribute(result.name() + (result.set().isEmpty() ? "" : " [" + result.setting() + "]"));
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

    private void open(String element, String name, List<ReportEntry> results) throws XMLStreamException {
        Summary summary = Summary.of(results);
        start(
                element,
                "name",
                name,
                "tests",
                results.size(),
                "failures",
                summary.failed(),
                "errors",
                summary.invalid(),
                "time",
                0);
    }

    private void start(String element, Object... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute((String) attributes[i], attribute(attributes[i + 1].toString()));
        }
    }

    private void close() throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private static String attribute(String text) {
        return legal(Words.printable(text));
    }

    /** XML has no way to write half a surrogate pair, or the last two code points of the plane. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
