package dev.houserules.scenarios.internal.read;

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
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds located trees from YAML events. An alias shares its anchor's node, and is charged for all that it adds. */
public final class YamlReader {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ALIASED_NODES = 1_000_000;
    private static final String CORE_TAGS = "tag:yaml.org,2002:";

    private record Anchored(Node node, long nodes, long characters, int height) {}

    private final SourceText source;
    private final LoneDashes dashes;
    private final Parser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();

    /** Keys and small values repeat through a long file. */
    private final Map<String, String> shortTexts = new HashMap<>();

    // With every alias expanded.
    private long nodes;
    private long characters;
    private int deepest;
    private long aliasedNodes;
    private long aliasedCharacters;

    private YamlReader(SourceText source) {
        // The scanner copies all of an unfinished scalar at each refill, so a small buffer makes a long one quadratic.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.min(source.text().length() + 16, 1 << 19))
                .build();
        this.source = source;
        this.dashes = new LoneDashes(source.text());
        this.parser = new ParserImpl(settings, new StreamReader(settings, dashes.forParser()));
    }

    /**
     * Passes on each document that is not empty.
     *
     * @throws FaultException at the first thing that is not YAML, or is past a limit
     */
    public static void read(SourceText source, Consumer<Node> documents) {
        YamlReader reader = new YamlReader(source);
        for (Node document = reader.nextDocument(); document != null; document = reader.nextDocument()) {
            if (!document.isBlank()) {
                documents.accept(document);
            }
        }
    }

    private @Nullable Node nextDocument() {
        try {
            while (parser.hasNext()) {
                if (parser.next().getEventId() == Event.ID.DocumentStart) {
                    anchors.clear();
                    return node(0);
                }
            }
            return null;
        } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // The scanner lets the last two out on some escapes and directives.
            throw withWhatIsUnread(SyntaxErrors.explain(source, e));
        } catch (FaultException e) {
            throw withWhatIsUnread(e);
        }
    }

    private FaultException withWhatIsUnread(FaultException error) {
        Fault fault = error.fault();
        return source.text().indexOf("\n---", source.index(fault.line(), 1) - 1) < 0
                ? error
                : new FaultException(
                        fault.at(), fault.reason(), fault.text() + " (the scenarios after this one were not read)");
    }

    private Node node(int depth) {
        NodeEvent event = (NodeEvent) parser.next();
        Mark mark = event.getStartMark().orElseThrow();
        String text = event instanceof ScalarEvent scalar ? shared(dashes.asWritten(scalar.getValue())) : "";
        Node.Scalar here = new Node.Scalar(
                source,
                mark.getLine() + 1,
                mark.getColumn() + 1,
                text,
                event instanceof ScalarEvent scalar
                        && scalar.isPlain()
                        && scalar.getTag().isEmpty());
        if (event instanceof AliasEvent alias) {
            return alias(here, alias.getAlias().getValue(), depth);
        }
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag.isPresent() && !tag.get().startsWith(CORE_TAGS)) {
            throw new FaultException(
                    here,
                    Fault.SYNTAX,
                    Words.quote(tag.get())
                            + " is a YAML tag, which scenarios do not use; put quotes around text that starts with !");
        }
        long nodesBefore = nodes++;
        long charactersBefore = characters;
        int deepestBefore = deepest;
        characters += text.length();
        deepest = depth;
        Node node = event instanceof ScalarEvent ? here : collection(event, here, depth + 1);
        if (event.getAnchor().isPresent()) {
            anchors.put(
                    event.getAnchor().get().getValue(),
                    new Anchored(node, nodes - nodesBefore, characters - charactersBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node collection(Event start, Node here, int depth) {
        reach(here, depth);
        Node node = start.getEventId() == Event.ID.SequenceStart ? sequence(here, depth) : mapping(here, depth);
        parser.next();
        return node;
    }

    private Node sequence(Node here, int depth) {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(node(depth));
        }
        return new Node.Sequence(here, items);
    }

    private Node mapping(Node here, int depth) {
        List<Node.Entry> entries = new ArrayList<>();
        Node merge = null;
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            Node key = node(depth);
            if (!(key instanceof Node.Scalar word)) {
                throw new FaultException(key, Fault.SYNTAX, "a key must be a word, not " + key.shown());
            }
            if (!word.isMergeKey()) {
                entries.add(new Node.Entry(word, node(depth), false));
            } else if (merge == null) {
                merge = node(depth);
            } else {
                throw new FaultException(
                        key, Fault.DUPLICATE, "`<<` is written twice; to merge several maps, write <<: [*a, *b]");
            }
        }
        for (Node merged : merge == null
                ? List.<Node>of()
                : merge instanceof Node.Sequence several ? several.items() : List.of(merge)) {
            if (!(merged instanceof Node.Mapping map)) {
                throw new FaultException(merged, Fault.BAD_VALUE, "`<<` merges maps, not " + merged.shown());
            }
            map.entries()
                    .forEach(entry ->
                            entries.add(entry.merged() ? entry : new Node.Entry(entry.key(), entry.value(), true)));
            rejectDuplicates(map);
        }
        return new Node.Mapping(here, entries);
    }

    /** Once merged, a repeated key would pass for one that is overridden. */
    private static void rejectDuplicates(Node.Mapping merged) {
        Set<String> keys = new HashSet<>();
        for (Node.Entry entry : merged.entries()) {
            if (!entry.merged() && !keys.add(Words.fold(entry.key().text()))) {
                throw new FaultException(
                        entry.key(), Fault.DUPLICATE, entry.key().shown() + " is written twice");
            }
        }
    }

    private Node alias(Node here, String name, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw new FaultException(
                    here,
                    Fault.SYNTAX,
                    "no complete anchor " + Words.quote("&" + name) + " comes before this alias"
                            + (anchors.isEmpty() ? "" : Words.hint(name, new TreeSet<>(anchors.keySet()))));
        }
        nodes += anchored.nodes;
        characters += anchored.characters;
        aliasedNodes += anchored.nodes;
        aliasedCharacters += anchored.characters;
        if (aliasedNodes > MAX_ALIASED_NODES || aliasedCharacters > SourceText.MAX_BYTES) {
            throw new FaultException(here, Fault.LIMIT, "aliases add more than the limit of 1,000,000 nodes or 32 MiB");
        }
        reach(here, depth + anchored.height);
        return anchored.node;
    }

    private void reach(Node here, int depth) {
        if (depth > MAX_DEPTH) {
            throw new FaultException(here, Fault.LIMIT, "this is past the nesting limit of 64");
        }
        deepest = Math.max(deepest, depth);
    }

    private String shared(String text) {
        return text.length() > 12 || shortTexts.size() > 10_000
                ? text
                : Objects.requireNonNullElse(shortTexts.putIfAbsent(text, text), text);
    }
}
