package dev.houserules.cli.report;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** {@code --junit}: a suite for each file and a test for each scenario. An invalid one is an error. */
public final class JunitReport {
    private final XMLStreamWriter xml;

    private JunitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static void write(List<PlayedScenario> results, Writer out) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        try {
            new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).writeAll(results);
        } catch (XMLStreamException e) {
            throw new IOException("the disk refused it", e);
        }
    }

    private void writeAll(List<PlayedScenario> results) throws XMLStreamException {
        open("testsuites", "scenario", results);
        for (List<PlayedScenario> file : results.stream()
                .collect(Collectors.groupingBy(
                        result -> result.scenario().file(), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            open("testsuite", file.get(0).scenario().file(), file);
            for (PlayedScenario result : file) {
                testCase(result);
            }
            close();
        }
        close();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void testCase(PlayedScenario result) throws XMLStreamException {
        List<Fault> problems = result.checks().problems();
        LoadedScenario scenario = result.scenario();
        start(
                "testcase",
                "name",
                scenario.name(),
                "classname",
                scenario.file(),
                "file",
                scenario.file(),
                "line",
                problems.isEmpty() || !problems.get(0).file().equals(scenario.file())
                        ? scenario.line()
                        : problems.get(0).line(),
                "assertions",
                result.checks().count(),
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
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void open(String element, String name, List<PlayedScenario> results) throws XMLStreamException {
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
            xml.writeAttribute((String) attributes[i], legal(Words.printable(attributes[i + 1].toString())));
        }
    }

    private void close() throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    /** XML has no way to write half a surrogate pair, or the last two code points of the plane. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
