package dev.houserules.scenarios.internal.table.workbook;

import com.google.common.io.ByteStreams;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A workbook as a zip file, for what fastexcel does not check or tell. It is in memory, so it needs no closing. */
final class Archive {
    private final ZipFile zip;
    private final List<ZipArchiveEntry> parts;

    /** Expands every part once, since the sizes that a zip file declares may be false. */
    Archive(byte[] bytes) throws IOException {
        zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get();
        parts = Collections.list(zip.getEntries());
        long left = SourceText.MAX_BYTES;
        for (ZipArchiveEntry part : parts) {
            try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
                left -= ByteStreams.exhaust(ByteStreams.limit(in, left + 1));
                if (left < 0) {
                    throw new Refusal(
                            Fault.LIMIT,
                            "it expands past the limit of 32 MiB;"
                                    + " copy the sheet to a workbook of its own, or save it as CSV");
                }
                if (in.getChecksum().getValue() != part.getCrc()) {
                    throw new IOException("wrong checksum");
                }
            }
        }
    }

    boolean hasStyles() {
        return parts.stream().anyMatch(part -> endsWith(part, "styles.xml"));
    }

    /**
     * The addresses of a sheet's cells that are marked as a formula's text. Only this mark tells a formula that gave ""
     * from one that was never worked out.
     */
    Set<String> textFormulas(String sheetId) throws IOException {
        Set<String> targets = new HashSet<>();
        forEach("workbook.xml.rels", "Relationship", link -> {
            if (sheetId.equals(link.getAttributeValue(null, "Id"))) {
                targets.add(link.getAttributeValue(null, "Target"));
            }
        });
        Set<String> addresses = new HashSet<>();
        for (String target : targets) {
            forEach(target.replaceFirst("^/", ""), "c", cell -> {
                if ("str".equals(cell.getAttributeValue(null, "t"))) {
                    addresses.add(cell.getAttributeValue(null, "r"));
                }
            });
        }
        return addresses;
    }

    private void forEach(String partName, String element, Consumer<XMLStreamReader> action) throws IOException {
        ZipArchiveEntry part = parts.stream()
                .filter(each -> endsWith(each, partName))
                .findFirst()
                .orElseThrow(() -> new IOException("no " + partName));
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream in = zip.getInputStream(part)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamReader.START_ELEMENT
                        && xml.getLocalName().equals(element)) {
                    action.accept(xml);
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private static boolean endsWith(ZipArchiveEntry part, String name) {
        return part.getName().toLowerCase(Locale.ROOT).endsWith(name.toLowerCase(Locale.ROOT));
    }
}
