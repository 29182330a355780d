package dev.houserules.scenarios.internal.report;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes tests of any kind as JUnit XML. */
public final class JunitWriter {
    /** One test, with its attributes in the order that they are written. */
    public record Case(String suite, Map<String, ?> attributes, Optional<Failure> failure, Optional<String> output) {}

    /** Why a test did not pass. An error is a test that could not be run. */
    public record Failure(boolean isError, String type, String message, String details) {}

    private final XMLStreamWriter xml;

    private JunitWriter(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static void write(String name, List<Case> cases, Writer out) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        try {
            new JunitWriter(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).writeAll(name, cases);
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getMessage(), e);
        }
    }

    private void writeAll(String name, List<Case> cases) throws XMLStreamException {
        open("testsuites", name, cases);
        for (List<Case> suite : cases.stream()
                .collect(Collectors.groupingBy(Case::suite, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            open("testsuite", suite.get(0).suite, suite);
            for (Case test : suite) {
                testCase(test);
            }
            close();
        }
        close();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void testCase(Case test) throws XMLStreamException {
        start("testcase", test.attributes);
        if (test.failure.isPresent()) {
            Failure failure = test.failure.get();
            start(
                    failure.isError ? "error" : "failure",
                    ImmutableMap.of("message", failure.message, "type", failure.type));
            xml.writeCharacters(failure.details
                    .lines()
                    .map(JunitWriter::legal)
                    .collect(Collectors.joining("\n", "", failure.details.endsWith("\n") ? "\n" : "")));
            xml.writeEndElement();
        }
        if (test.output.isPresent()) {
            start("system-out", Map.of());
            xml.writeCharacters(legal(test.output.get()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void open(String element, String name, List<Case> cases) throws XMLStreamException {
        List<Failure> failures =
                cases.stream().flatMap(test -> test.failure.stream()).toList();
        long errors = failures.stream().filter(Failure::isError).count();
        start(
                element,
                ImmutableMap.of(
                        "name", name, "tests", cases.size(), "failures", failures.size() - errors, "errors", errors));
        if (cases.stream().allMatch(test -> test.attributes.containsKey("time"))) {
            xml.writeAttribute("time", "0");
        }
    }

    private void start(String element, Map<String, ?> attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (Map.Entry<String, ?> attribute : attributes.entrySet()) {
            xml.writeAttribute(attribute.getKey(), legal(attribute.getValue().toString()));
        }
    }

    private void close() throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    /** XML has no way to write a control character, half a surrogate pair, or the last two code points of the plane. */
    static String legal(String line) {
        return Words.printable(line).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
