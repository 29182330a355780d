package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Edit;
import dev.houserules.scenarios.internal.source.Node;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the positions in a file's text that an edit needs and a node does not record. */
final class Layout {
    /** A tag, which is the group, or an anchor; then any space and comments. */
    private static final Pattern TAG_OR_ANCHOR =
            Pattern.compile("(?:(!<[^>]*+>|!\\S*+)|&[^\\s,\\[\\]{}]*+)(?:\\s++|#.*+)*+", Pattern.UNIX_LINES);

    private final String text;

    Layout(String text) {
        this.text = text;
    }

    /** The character at an index, or a line end if that is outside the text. */
    char charAt(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
    }

    String between(int start, int end) {
        return text.substring(start, end);
    }

    /** Where a value starts, after any anchor and tag. For one that came through an alias, where the alias starts. */
    int contentStart(Node node) {
        if (node.isAliased()) {
            return node.writtenStart();
        }
        int at = node.start;
        for (Matcher prefix = TAG_OR_ANCHOR.matcher(text);
                prefix.region(at, prefixLimit(node)).lookingAt(); ) {
            at = prefix.end();
        }
        return at;
    }

    /** The edit that takes away a value's tag, which is an empty edit if it has none. */
    Edit withoutTag(Node node) {
        int at = node.writtenStart();
        for (Matcher prefix = TAG_OR_ANCHOR.matcher(text);
                !node.isAliased() && prefix.region(at, prefixLimit(node)).lookingAt();
                at = prefix.end()) {
            if (prefix.group(1) != null) {
                return new Edit(at, Math.min(prefix.end(), prefix.end(1) + (charAt(prefix.end(1)) == ' ' ? 1 : 0)), "");
            }
        }
        return new Edit(at, at, "");
    }

    /** In {@code &a key: 1} the anchor belongs to the key, not to the map. */
    private static int prefixLimit(Node node) {
        return node instanceof Node.Mapping map && map.writtenCount() > 0
                ? map.entries().get(0).key().writtenStart()
                : node.end;
    }

    boolean hasBrackets(Node collection) {
        char first = charAt(contentStart(collection));
        return first == '[' || first == '{';
    }

    /** Where a value's last character ends. The node of a block scalar also takes in the line ends after it. */
    int contentEnd(Node node) {
        int end = node.writtenEnd();
        while (end > node.writtenStart() && charAt(end - 1) <= ' ') {
            end--;
        }
        return end;
    }

    /** Steps over one space that has nothing after it, as in {@code {score: }}, so that a new value makes use of it. */
    int afterSpareSpace(int index) {
        return charAt(index) == ' ' && ",]}\n".indexOf(charAt(index + 1)) >= 0 ? index + 1 : index;
    }

    /** The start of the spaces and line ends that come just before an index. */
    int beforeSpace(int index) {
        int at = index;
        while (at > 0 && charAt(at - 1) <= ' ') {
            at--;
        }
        return at;
    }

    /** The first index, from this one on, that is not in space or a comment. */
    int nextContent(int index) {
        int at = index;
        while (at < text.length() && (charAt(at) <= ' ' || charAt(at) == '#')) {
            at = charAt(at) == '#' ? lineEnd(at) : at + 1;
        }
        return at;
    }

    int lineStart(int index) {
        return text.lastIndexOf('\n', index - 1) + 1;
    }

    int lineEnd(int index) {
        int end = text.indexOf('\n', index);
        return end < 0 ? text.length() : end;
    }

    /** How far the keys of a block map, or the dashes of a block list, are indented. */
    int indent(Node collection) {
        int start = contentStart(collection);
        return start - lineStart(start);
    }

    /** The edit that adds lines, each with a line break before it, below the line on which a value ends. */
    Edit linesAfter(int end, String lines) {
        // A block scalar ends at the start of the line after it.
        return charAt(end - 1) == '\n'
                ? new Edit(end, end, lines.substring(1) + "\n")
                : new Edit(lineEnd(end), lineEnd(end), lines);
    }
}
