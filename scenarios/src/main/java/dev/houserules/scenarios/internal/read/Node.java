package dev.houserules.scenarios.internal.read;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A value and where it was written. Scalars stay text: what they mean is up to the key that reads them. */
public abstract sealed class Node {
    final SourceText source;
    final int line;
    final int column;

    private Node(SourceText source, int line, int column) {
        this.source = source;
        this.line = line;
        this.column = column;
    }

    public int line() {
        return line;
    }

    /** Whether nothing, {@code ~} or {@code null} was written. */
    public boolean isNull() {
        return false;
    }

    /** Whether nothing at all was written. */
    public boolean isBlank() {
        return false;
    }

    /** Whether the file has this text just where the value starts. */
    public boolean startsWith(String text) {
        return source.text().startsWith(text, source.index(line, column));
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

    /** What a message says before its own words. */
    String context() {
        return "";
    }

    /** What a message calls the value of a key. */
    public String calledAs(String key) {
        return "`" + key + "`";
    }

    public static sealed class Scalar extends Node {
        private final String text;
        private final boolean unquoted;

        Scalar(SourceText source, int line, int column, String text, boolean unquoted) {
            super(source, line, column);
            this.text = text;
            this.unquoted = unquoted;
        }

        public String text() {
            return text;
        }

        /** Other text in the same place. */
        public Scalar with(String other) {
            return moved(this, other);
        }

        /** The place of a character within the text. It is followed through quotes and folded lines, but not escapes. */
        public Scalar at(int offset) {
            String file = source.text();
            int at = source.index(line, column);
            at = file.startsWith("|", at) && !text.startsWith("|") ? Math.max(at, file.indexOf('\n', at)) : at;
            for (int i = 0; i <= offset && i < text.length(); i++) {
                while (text.charAt(i) > ' ' && at < file.length() && file.charAt(at) != text.charAt(i)) {
                    if (file.charAt(at) > ' ' && "\"'>-".indexOf(file.charAt(at)) < 0) {
                        return this;
                    }
                    at++;
                }
                at += i < offset && text.charAt(i) > ' ' ? 1 : 0;
            }
            return moved(source.at(Math.min(at, file.length())), text);
        }

        Scalar moved(Node place, String other) {
            return new Scalar(source, place.line, place.column, other, false);
        }

        boolean isMergeKey() {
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

    /** A cell of a table, which messages name as a spreadsheet does. */
    public static final class Cell extends Scalar {
        private final int row;
        private final String heading;

        Cell(Node place, String text, int row, String heading) {
            super(place.source, place.line, place.column, text, false);
            this.row = row;
            this.heading = heading;
        }

        Cell under(String newHeading) {
            return new Cell(this, text(), row, newHeading);
        }

        @Override
        Scalar moved(Node place, String other) {
            return new Cell(place, other, row, heading);
        }

        @Override
        public String calledAs(String key) {
            return "this cell";
        }

        @Override
        String context() {
            return "row " + row + ", column " + heading + ": ";
        }
    }

    public static final class Sequence extends Node {
        private final List<Node> items;

        public Sequence(Node place, List<? extends Node> items) {
            super(place.source, place.line, place.column);
            this.items = List.copyOf(items);
        }

        public List<Node> items() {
            return items;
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

    /** Entries that came from a merge follow those written, and give way to an earlier one of the same key. */
    public record Entry(Scalar key, Node value, boolean merged) {}

    public static final class Mapping extends Node {
        private final List<Entry> entries;

        public Mapping(Node place, List<Entry> entries) {
            super(place.source, place.line, place.column);
            this.entries = List.copyOf(entries);
        }

        public List<Entry> entries() {
            return entries;
        }

        /** The value of a key in any spelling. */
        public Optional<Node> get(String key) {
            for (Entry entry : entries) {
                if (Words.fold(entry.key.text).equals(Words.fold(key))) {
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
