package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Edit;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SavedFile;
import dev.houserules.scenarios.internal.source.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes changed documents back into their file. Every byte outside the changes stays as it was saved. */
public final class DocumentWriter {
    private DocumentWriter() {}

    /**
     * The bytes of the file with the changes made. They are read again, and returned only if every document in them
     * means what it should.
     *
     * @param changed documents that were read from this source, at most one version of each
     * @throws FaultException if the file is not valid YAML, or the changes cannot be written into it
     */
    public static byte[] write(SourceText source, List<Document> changed) {
        Map<Integer, Node> changedRoots = new HashMap<>();
        List<Edit> edits = new ArrayList<>();
        for (Document document : changed) {
            if (!document.source().text().equals(source.text())) {
                throw new IllegalArgumentException("a document is not from " + source.name());
            }
            if (changedRoots.put(document.index(), document.root()) != null) {
                throw new IllegalArgumentException("two versions of one document of " + source.name());
            }
            edits.addAll(DocumentEdits.of(document, source));
        }
        if (edits.isEmpty()) {
            return source.bytes();
        }
        // The sort is stable, so text added at one position stays in order: the inner map's keys, then the outer's.
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        byte[] bytes = SavedFile.edited(source, edits);
        List<Node> wanted = new ArrayList<>();
        Document.read(source, document -> wanted.add(changedRoots.getOrDefault(document.index(), document.root())));
        if (!readsAs(bytes, wanted)) {
            throw new FaultException(
                    source.at(edits.get(0).start()),
                    Fault.SYNTAX,
                    "the file would not read back as intended after these changes; make them by hand");
        }
        return bytes;
    }

    private static boolean readsAs(byte[] bytes, List<Node> wanted) {
        try {
            List<Document> found = Document.readAll(SourceText.read("", new ByteArrayInputStream(bytes)));
            return NodeComparison.sameItems(
                    wanted, found.stream().map(Document::root).toList());
        } catch (IOException | FaultException unreadable) {
            return false;
        }
    }
}
