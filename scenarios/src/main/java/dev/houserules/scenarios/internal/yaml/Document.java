package dev.houserules.scenarios.internal.yaml;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.Origin;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One YAML document of a file. It is immutable: {@link #with} gives a changed copy, which {@link DocumentWriter} can
 * write back.
 *
 * <p>A path is a list of steps from the root. A step is a key exactly as it is typed in the file, or an {@link Integer}
 * index into a list, from 0.
 */
public final class Document {
    private final int index;
    private final Node originalRoot;
    private final List<Origin.Alias> aliases;
    private final Node root;

    // Built on first use, because a plain run needs neither.
    private volatile @Nullable NodePaths paths;
    private volatile @Nullable RangeSet<Integer> usedAnchors;

    Document(int index, Node originalRoot, List<Origin.Alias> aliases, Node root) {
        this.index = index;
        this.originalRoot = originalRoot;
        this.aliases = aliases;
        this.root = root;
    }

    /**
     * Passes on each document that is not empty.
     *
     * @throws FaultException at the first thing that is not YAML, or is past a limit
     */
    public static void read(SourceText source, Consumer<Document> documents) {
        YamlReader.readDocuments(source, documents);
    }

    static List<Document> readAll(SourceText source) {
        List<Document> documents = new ArrayList<>();
        read(source, documents::add);
        return documents;
    }

    /**
     * Reads one value, such as that of a command-line option. Empty text gives a blank value.
     *
     * @throws FaultException if the text is not one YAML value
     */
    public static Node parseValue(String sourceName, String yaml) {
        SourceText source = SourceText.of(sourceName, yaml);
        List<Document> documents = readAll(source);
        if (documents.size() > 1) {
            throw new FaultException(
                    documents.get(1).root, Fault.SYNTAX, "this is a second value, where one is needed");
        }
        return documents.isEmpty() ? source.start() : documents.get(0).root;
    }

    /** A warning, if a value from {@link #parseValue} was cut short by what YAML takes for a comment, as {@code Bo #2} is. */
    public static Optional<Fault> droppedComment(Node value) {
        String text = value.source().text();
        int sign = text.indexOf('#', value.end);
        return sign < 0
                ? Optional.empty()
                : Optional.of(new Fault(
                        value.source().at(sign),
                        Fault.WARNING,
                        Words.quote(text.substring(sign).strip())
                                + " was left out, because # starts a comment in YAML; to keep it, put quotes around the"
                                + " value, as in \"Bo #2\""));
    }

    /** A document that was made rather than read, such as the scenario that a table stands for. */
    public static Document of(Node root) {
        return new Document(0, root, List.of(), root);
    }

    public Node root() {
        return root;
    }

    /** The file as it was read, without any changes. */
    public SourceText source() {
        return originalRoot.source();
    }

    /**
     * The path of a value, or of the value that a key names. It is empty for a node that is not in this document, and
     * for a merged value that another overrides.
     */
    public Optional<List<Object>> pathOf(Node node) {
        NodePaths known = paths;
        if (known == null) {
            known = new NodePaths(root);
            paths = known;
        }
        return known.of(node);
    }

    /** Whether a node, or a list or map around it, has an anchor that an alias uses. */
    public boolean isShared(Node node) {
        RangeSet<Integer> spans = usedAnchors;
        if (spans == null) {
            spans = TreeRangeSet.create();
            for (Origin.Alias alias : aliases) {
                spans.add(Range.closed(alias.anchored().start, alias.anchored().end));
            }
            usedAnchors = spans;
        }
        return node.source().equals(source()) && spans.encloses(Range.closed(node.start, node.end));
    }

    /**
     * A copy that has a value at a path, and differs nowhere else: an alias keeps its old value when its anchor's value
     * changes. Missing keys are added after those written, as is a key that overrides a merged one. Messages about an
     * added key point to the new value.
     *
     * @throws FaultException if the path needs a map or a list entry where there is something else
     */
    public Document with(List<Object> path, Node value) {
        return new Document(index, originalRoot, aliases, replaced(root, path, value));
    }

    private static Node replaced(@Nullable Node node, List<Object> path, Node value) {
        if (path.isEmpty()) {
            return value;
        }
        List<Object> rest = path.subList(1, path.size());
        if (path.get(0) instanceof Integer index) {
            if (node instanceof Node.Sequence list
                    && index >= 0
                    && index < list.items().size()) {
                return list.withItem(index, replaced(list.items().get(index), rest, value));
            }
            throw new FaultException(
                    node == null ? value : node, Fault.BAD_VALUE, "there is no list entry " + (index + 1L) + " here");
        }
        String key = (String) path.get(0);
        Node parent = node == null || node.isNull() ? new Node.Mapping(value, List.of()) : node;
        if (!(parent instanceof Node.Mapping map)) {
            throw new FaultException(
                    parent, Fault.BAD_VALUE, Words.quote(key) + " can only be set in a map, not in " + parent.shown());
        }
        for (int i = 0; i < map.entries().size(); i++) {
            Node.Entry entry = map.entries().get(i);
            if (entry.key().text().equals(key)) {
                Node.Entry changed = new Node.Entry(entry.key(), replaced(entry.value(), rest, value), false);
                return entry.merged() ? map.withAdded(changed) : map.withEntry(i, changed);
            }
        }
        Node.Scalar added = new Node.Scalar(value.origin, value.start, value.end, key, false);
        return map.withAdded(new Node.Entry(added, replaced(null, rest, value), false));
    }

    /** Its position among the file's documents that are not empty, from 0. */
    int index() {
        return index;
    }

    Node originalRoot() {
        return originalRoot;
    }

    /** Every alias that is written in the document. */
    List<Origin.Alias> aliases() {
        return aliases;
    }
}
