package dev.houserules.scenarios.internal.source;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value and where it was written. Scalars stay text: what they mean is up to the key that reads them. */
public abstract sealed class Node {
    public final Origin origin;

    // Indices into the source's text. A value that came through an alias has those of the anchored value.
    public final int start;
    public final int end;

    private Node(Origin origin, int start, int end) {
        this.origin = origin;
        this.start = start;
        this.end = end;
    }

    /** The node for a map, list, string, number, boolean or null that is in no file. */
    public static Node of(@Nullable Object plain) {
        return of(plain, SourceText.of("value", "").start());
    }

    /** The node for a map, list, string, number, boolean or null. Messages about any part of it point to the place. */
    public static Node of(@Nullable Object plain, Node place) {
        if (plain instanceof Map<?, ?> map) {
            return new Mapping(
                    place,
                    map.entrySet().stream()
                            .map(entry -> new Entry(scalar(entry.getKey(), place), of(entry.getValue(), place), false))
                            .toList());
        }
        if (plain instanceof Collection<?> list) {
            return new Sequence(
                    place, list.stream().map(item -> of(item, place)).toList());
        }
        return scalar(plain, place);
    }

    /** A string counts as quoted, so that "null" and "12" stay text. */
    private static Scalar scalar(@Nullable Object plain, Node place) {
        String text = plain instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(plain);
        return new Scalar(place.origin, place.start, place.end, text, !(plain instanceof String));
    }

    public SourceText source() {
        return origin.source();
    }

    /** The line on which the value starts, from 1. */
    public int line() {
        return source().line(start);
    }

    int column() {
        return source().column(start);
    }

    /** Whether the value was reached through an alias, or through a merge of one. */
    public boolean isAliased() {
        return origin.alias() != null;
    }

    /** Where the value starts, or the alias that it came through. */
    public int writtenStart() {
        Origin.Alias alias = origin.alias();
        return alias == null ? start : alias.start();
    }

    /** Where the value ends, or the alias that it came through. */
    public int writtenEnd() {
        Origin.Alias alias = origin.alias();
        return alias == null ? end : alias.end();
    }

    /** A deep copy for an alias, so that each place in a document has a node of its own. */
    public abstract Node copy(Origin alias);

    /** Whether nothing, {@code ~} or {@code null} was written. */
    public boolean isNull() {
        return false;
    }

    /** Whether nothing at all was written. */
    public boolean isBlank() {
        return false;
    }

    /** Some text in this value's place. */
    public Scalar textHere(String text) {
        return new Scalar(origin, start, end, text, false);
    }

    /** Whether the file has this text just where the value starts. */
    public boolean startsWith(String text) {
        return source().text().startsWith(text, start);
    }

    /** The value as a message shows it. */
    public abstract String shown();

    /** The value as maps, lists and strings. */
    public abstract Object plain();

    /** The value on one line, as YAML would have it. */
    public String written() {
        if (this instanceof Sequence list) {
            return list.items.stream().map(Node::written).collect(joining(", ", "[", "]"));
        }
        if (this instanceof Mapping map) {
            return map.entries.stream()
                    .map(entry -> entry.key.text + ": " + entry.value.written())
                    .collect(joining(", ", "{", "}"));
        }
        return plain().toString();
    }

    /** What a message about this value starts with, such as the row and column of a cell. */
    String context() {
        return source().sheet()
                .map(sheet -> "sheet " + Words.quote(sheet) + ": ")
                .orElse("");
    }

    /** What a message calls the value of a key. */
    public String calledAs(String key) {
        return "`" + key + "`";
    }

    /** Wraps the array rather than copy it again, because a long list may be changed thousands of times. */
    private static <T> List<T> replacing(T[] elements, int index, T element) {
        elements[index] = element;
        return Collections.unmodifiableList(Arrays.asList(elements));
    }

    public static sealed class Scalar extends Node permits CsvCell {
        private final String text;
        private final boolean unquoted;

        public Scalar(Origin origin, int start, int end, String text, boolean unquoted) {
            super(origin, start, end);
            this.text = text;
            this.unquoted = unquoted;
        }

        public String text() {
            return text;
        }

        /** Other text in the same place. */
        public Scalar with(String other) {
            return moved(start, end, other);
        }

        /** The place of one character of the text. If an escape comes before it, this gives the start of the value. */
        public Scalar at(int offset) {
            int at = ScalarPositions.find(source().text(), start, text, offset).orElse(start);
            return at == start ? this : moved(at, Math.max(at, end), text);
        }

        Scalar moved(int newStart, int newEnd, String other) {
            return new Scalar(origin, newStart, newEnd, other, false);
        }

        @Override
        public Scalar copy(Origin alias) {
            return new Scalar(alias, start, end, text, unquoted);
        }

        public boolean isUnquoted() {
            return unquoted;
        }

        public boolean isMergeKey() {
            return unquoted && text.equals("<<");
        }

        @Override
        public boolean isNull() {
            return unquoted && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
        }

        @Override
        public boolean isBlank() {
            return unquoted && text.isEmpty();
        }

        @Override
        public String shown() {
            return isBlank() ? "nothing" : Words.quote(text);
        }

        @Override
        public Object plain() {
            return text;
        }
    }

    public static final class Sequence extends Node {
        private final List<Node> items;

        public Sequence(Node place, List<? extends Node> items) {
            this(place.origin, place.start, place.end, List.copyOf(items));
        }

        /** The list must be one that cannot change. */
        public Sequence(Origin origin, int start, int end, List<Node> items) {
            super(origin, start, end);
            this.items = items;
        }

        public List<Node> items() {
            return items;
        }

        public Sequence withItem(int index, Node item) {
            return new Sequence(origin, start, end, replacing(items.toArray(new Node[0]), index, item));
        }

        @Override
        public Sequence copy(Origin alias) {
            Node[] copies = new Node[items.size()];
            Arrays.setAll(copies, i -> items.get(i).copy(alias));
            return new Sequence(alias, start, end, List.of(copies));
        }

        @Override
        public String shown() {
            return "a list";
        }

        @Override
        public Object plain() {
            return items.stream().map(Node::plain).toList();
        }

        @Override
        String context() {
            return items.isEmpty() ? "" : items.get(0).context();
        }
    }

    /** A key and its value. Merged entries come last in a map, and an earlier entry with the same key overrides them. */
    public record Entry(Scalar key, Node value, boolean merged) {}

    public static final class Mapping extends Node {
        private final List<Entry> entries;

        /** The {@code <<} key and its value, if the map has one. */
        private final @Nullable Entry merge;

        public Mapping(Node place, List<Entry> entries) {
            this(place.origin, place.start, place.end, List.copyOf(entries), null);
        }

        /** The list must be one that cannot change. */
        public Mapping(Origin origin, int start, int end, List<Entry> entries, @Nullable Entry merge) {
            super(origin, start, end);
            this.entries = entries;
            this.merge = merge;
        }

        public List<Entry> entries() {
            return entries;
        }

        /** How many entries are written in the map itself. They come first. */
        public int writtenCount() {
            int count = entries.size();
            while (count > 0 && entries.get(count - 1).merged) {
                count--;
            }
            return count;
        }

        public List<Entry> mergedEntries() {
            return entries.subList(writtenCount(), entries.size());
        }

        /** The entries, without merged ones whose key has already appeared in the same spelling. */
        public List<Entry> entriesInEffect() {
            if (writtenCount() == entries.size()) {
                return entries;
            }
            Set<String> seen = new HashSet<>();
            return entries.stream()
                    .filter(entry -> seen.add(entry.key.text) || !entry.merged)
                    .toList();
        }

        /** The entry that is last in the file, which may be the {@code <<}. */
        @Nullable
        public Entry lastWritten() {
            Entry last = writtenCount() == 0 ? null : entries.get(writtenCount() - 1);
            return last == null || (merge != null && merge.key.writtenStart() > last.key.writtenStart()) ? merge : last;
        }

        public Mapping withEntry(int index, Entry entry) {
            return new Mapping(origin, start, end, replacing(entries.toArray(new Entry[0]), index, entry), merge);
        }

        public Mapping withAdded(Entry entry) {
            List<Entry> longer = new ArrayList<>(entries);
            longer.add(writtenCount(), entry);
            return new Mapping(origin, start, end, Collections.unmodifiableList(longer), merge);
        }

        @Override
        public Mapping copy(Origin alias) {
            Entry[] copies = new Entry[entries.size()];
            for (int i = 0; i < copies.length; i++) {
                Entry entry = entries.get(i);
                copies[i] = new Entry(entry.key.copy(alias), entry.value.copy(alias), entry.merged);
            }
            return new Mapping(alias, start, end, List.of(copies), null);
        }

        /** The value of a key in any spelling. */
        public Optional<Node> get(String key) {
            String wanted = Words.fold(key);
            for (Entry entry : entries) {
                if (Words.fold(entry.key.text).equals(wanted)) {
                    return Optional.of(entry.value);
                }
            }
            return Optional.empty();
        }

        @Override
        public String shown() {
            return "a map";
        }

        @Override
        String context() {
            return entries.isEmpty() ? "" : entries.get(0).key.context();
        }

        @Override
        public Object plain() {
            Map<String, Object> map = new LinkedHashMap<>();
            Set<String> seen = new HashSet<>();
            entries.stream()
                    .filter(entry -> !Words.isExtension(entry.key.text) && seen.add(Words.fold(entry.key.text)))
                    .forEachOrdered(entry -> map.put(entry.key.text, entry.value.plain()));
            return map;
        }
    }
}
