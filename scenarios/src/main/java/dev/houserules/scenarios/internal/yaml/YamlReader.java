package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.Origin;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import tools.jackson.core.JacksonException;

/** Builds documents from YAML events. It resolves aliases and merges, and limits how much they can add. */
public final class YamlReader {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ALIASED_NODES = 1_000_000;
    private static final String CORE_TAGS = "tag:yaml.org,2002:";

    /** An anchored value, and its size with every alias in it expanded. */
    private record Anchored(Node node, long nodes, long characters, int height) {}

    private final SourceText source;
    private final Origin origin;
    private final ParserInput input;
    private final YamlEvents events;

    // Of the current document.
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final List<Origin.Alias> aliases = new ArrayList<>();

    /** Keys and small values repeat through a long file, so one copy of each is kept. */
    private final Map<String, String> shortTexts = new HashMap<>();

    // The size of the file so far, with every alias expanded.
    private long nodes;
    private long characters;
    private int deepest;
    private long aliasedNodes;
    private long aliasedCharacters;

    private YamlReader(SourceText source) {
        this.source = source;
        this.origin = new Origin(source, null);
        this.input = new ParserInput(source.text());
        this.events = new YamlEvents(input.text());
    }

    /**
     * Passes on the root of each document that is not empty.
     *
     * @throws FaultException at the first thing that is not YAML, or is past a limit
     */
    public static void read(SourceText source, Consumer<Node> roots) {
        readDocuments(source, document -> roots.accept(document.root()));
    }

    static void readDocuments(SourceText source, Consumer<Document> documents) {
        YamlReader reader = new YamlReader(source);
        int index = 0;
        for (Node root = reader.nextRoot(); root != null; root = reader.nextRoot()) {
            if (!root.isBlank()) {
                documents.accept(new Document(index++, root, List.copyOf(reader.aliases), root));
            }
        }
    }

    private @Nullable Node nextRoot() {
        anchors.clear();
        aliases.clear();
        try {
            return events.next() instanceof NodeEvent first ? node(first, 0) : null;
        } catch (JacksonException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // The scanner throws the last two on some bad escapes and directives.
            throw notingUnreadDocuments(SyntaxErrors.explain(source, e));
        } catch (FaultException e) {
            throw notingUnreadDocuments(e);
        }
    }

    private FaultException notingUnreadDocuments(FaultException error) {
        Fault fault = error.fault();
        return input.text().indexOf("\n---", source.index(fault.line(), 1) - 1) < 0
                ? error
                : new FaultException(
                        fault.at(), fault.reason(), fault.text() + " (the scenarios after this one were not read)");
    }

    private Event nextEvent() {
        return Objects.requireNonNull(events.next());
    }

    private Node node(NodeEvent event, int depth) {
        int start = index(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            return alias(alias, start, depth);
        }
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag.isPresent() && !tag.get().startsWith(CORE_TAGS)) {
            throw new FaultException(
                    source.at(start),
                    Fault.SYNTAX,
                    Words.quote(tag.get())
                            + " is a YAML tag, which scenarios do not use; put quotes around text that starts with !");
        }
        long nodesBefore = nodes++;
        long charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = depth;
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = scalar(scalar, start);
        } else {
            checkDepth(start, depth + 1);
            node = event instanceof SequenceStartEvent ? sequence(start, depth + 1) : mapping(start, depth + 1);
        }
        if (event.getAnchor().isPresent()) {
            anchors.put(
                    event.getAnchor().get().getValue(),
                    new Anchored(node, nodes - nodesBefore, characters - charactersBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node scalar(ScalarEvent event, int start) {
        String text = shared(input.asWritten(event.getValue()));
        characters += text.length();
        int end = index(event.getEndMark());
        if (event.getTag().isEmpty()) {
            return new Node.Scalar(origin, start, end, text, event.isPlain());
        }
        // A tag makes a scalar text, as quotes do, unless it marks a null or a merge.
        Node.Scalar bare = new Node.Scalar(origin, start, end, text.isEmpty() ? "null" : text, true);
        String type = event.getTag().get().substring(CORE_TAGS.length());
        return (type.equals("null") && bare.isNull()) || (type.equals("merge") && bare.isMergeKey())
                ? bare
                : bare.with(text);
    }

    private Node sequence(int start, int depth) {
        List<Node> items = new ArrayList<>();
        int lastEnd = start;
        Event event = nextEvent();
        for (; event instanceof NodeEvent first; event = nextEvent()) {
            Node item = node(first, depth);
            items.add(item);
            lastEnd = item.writtenEnd();
        }
        return new Node.Sequence(origin, start, end(event, lastEnd), List.copyOf(items));
    }

    private Node mapping(int start, int depth) {
        List<Node.Entry> entries = new ArrayList<>();
        Node.Entry merge = null;
        int lastEnd = start;
        Event event = nextEvent();
        for (; event instanceof NodeEvent first; event = nextEvent()) {
            Node key = node(first, depth);
            if (!(key instanceof Node.Scalar word)) {
                throw new FaultException(key, Fault.SYNTAX, "a key must be a word, not " + key.shown());
            }
            if (word.isMergeKey() && merge != null) {
                throw new FaultException(
                        key, Fault.DUPLICATE, "`<<` is written twice; to merge several maps, write <<: [*a, *b]");
            }
            Node.Entry entry = new Node.Entry(word, node((NodeEvent) nextEvent(), depth), false);
            if (word.isMergeKey()) {
                merge = entry;
            } else {
                entries.add(entry);
            }
            lastEnd = entry.value().writtenEnd();
        }
        if (merge != null) {
            addMerged(merge.value(), entries);
        }
        return new Node.Mapping(origin, start, end(event, lastEnd), List.copyOf(entries), merge);
    }

    /** A list or map ends after its bracket. Without one it ends with its last value, before any comments. */
    private int end(Event closing, int lastValueEnd) {
        int end = index(closing.getEndMark());
        char bracket = closing.getEventId() == Event.ID.SequenceEnd ? ']' : '}';
        return end > index(closing.getStartMark()) && source.text().charAt(end - 1) == bracket ? end : lastValueEnd;
    }

    private int index(Optional<Mark> mark) {
        return source.indexAfter(mark.orElseThrow().getIndex());
    }

    private static void addMerged(Node merge, List<Node.Entry> entries) {
        for (Node merged : merge instanceof Node.Sequence several ? several.items() : List.of(merge)) {
            if (!(merged instanceof Node.Mapping map)) {
                throw new FaultException(merged, Fault.BAD_VALUE, "`<<` merges maps, not " + merged.shown());
            }
            rejectDuplicates(map);
            for (Node.Entry entry : map.entries()) {
                entries.add(entry.merged() ? entry : new Node.Entry(entry.key(), entry.value(), true));
            }
        }
    }

    /** After a merge, a key that was written twice would look like one that is overridden. */
    private static void rejectDuplicates(Node.Mapping merged) {
        Set<String> keys = new HashSet<>();
        for (Node.Entry entry : merged.entries()) {
            if (!entry.merged() && !keys.add(Words.fold(entry.key().text()))) {
                throw new FaultException(
                        entry.key(), Fault.DUPLICATE, entry.key().shown() + " is written twice");
            }
        }
    }

    private Node alias(AliasEvent event, int start, int depth) {
        String name = event.getAlias().getValue();
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw new FaultException(
                    source.at(start),
                    Fault.SYNTAX,
                    "no complete anchor " + Words.quote("&" + name) + " comes before this alias"
                            + (anchors.isEmpty() ? "" : Words.hint(name, new TreeSet<>(anchors.keySet()))));
        }
        nodes += anchored.nodes;
        characters += anchored.characters;
        aliasedNodes += anchored.nodes;
        aliasedCharacters += anchored.characters;
        if (aliasedNodes > MAX_ALIASED_NODES || aliasedCharacters > SourceText.MAX_BYTES) {
            throw new FaultException(
                    source.at(start), Fault.LIMIT, "aliases add more than the limit of 1,000,000 nodes or 32 MiB");
        }
        checkDepth(start, depth + anchored.height);
        Origin.Alias alias = new Origin.Alias(start, index(event.getEndMark()), anchored.node);
        aliases.add(alias);
        return anchored.node.copy(new Origin(source, alias));
    }

    private void checkDepth(int start, int depth) {
        if (depth > MAX_DEPTH) {
            throw new FaultException(source.at(start), Fault.LIMIT, "this is past the nesting limit of 64");
        }
        deepest = Math.max(deepest, depth);
    }

    private String shared(String text) {
        return text.length() > 12 || shortTexts.size() > 10_000
                ? text
                : Objects.requireNonNullElse(shortTexts.putIfAbsent(text, text), text);
    }
}
