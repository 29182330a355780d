package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.common.ScalarStyle;

/** Writes nodes as YAML for a file in a given encoding, with aliases and merges written out. */
final class NodeText {
    static final int INDENT = 2;

    private final CharsetEncoder encoder;

    NodeText(Charset charset) {
        encoder = charset.newEncoder();
    }

    String inline(Node node) {
        return write(plain(node));
    }

    /** A scalar in single or double quotes. Text that needs an escape always gets double quotes. */
    String quoted(Node.Scalar scalar, char quote) {
        return write(new YamlWriter.Styled(
                scalar.text(), quote == '"' ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.SINGLE_QUOTED));
    }

    String inline(Node.Entry entry) {
        return inline(entry.key()) + ": " + inline(entry.value());
    }

    /** An entry of a block map, with a line break before each line. A map that holds other maps takes several. */
    String lines(Node.Entry entry, int indent) {
        String start = "\n" + " ".repeat(indent);
        if (entry.value() instanceof Node.Mapping map
                && map.entries().stream().anyMatch(child -> child.value() instanceof Node.Mapping)) {
            return start + inline(entry.key()) + ":" + lines(map, indent + INDENT);
        }
        return start + inline(entry);
    }

    String lines(Node.Mapping map, int indent) {
        StringBuilder lines = new StringBuilder();
        map.entriesInEffect().forEach(entry -> lines.append(lines(entry, indent)));
        return lines.toString();
    }

    private String write(Object plain) {
        return YamlWriter.inline(plain, character -> encoder.canEncode(Character.toString(character)));
    }

    private static Object plain(Node node) {
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(NodeText::plain).toList();
        }
        if (node instanceof Node.Mapping map) {
            return plainMap(map.entriesInEffect());
        }
        Node.Scalar scalar = (Node.Scalar) node;
        return scalar.isUnquoted()
                ? new YamlWriter.Styled(scalar.isBlank() ? "null" : scalar.text(), ScalarStyle.PLAIN)
                : scalar.text();
    }

    private static Map<Object, Object> plainMap(List<Node.Entry> entries) {
        // A merged `max_health` may stand beside `max-health`. Written out, it would be a duplicate, so it stays
        // merged.
        boolean keepMerge = entries.stream()
                        .map(entry -> Words.fold(entry.key().text()))
                        .distinct()
                        .count()
                < entries.size();
        Map<Object, Object> plain = new LinkedHashMap<>();
        List<Object> merged = new ArrayList<>();
        for (Node.Entry entry : entries) {
            if (keepMerge && entry.merged()) {
                merged.add(Map.of(plain(entry.key()), plain(entry.value())));
            } else {
                plain.put(plain(entry.key()), plain(entry.value()));
            }
        }
        if (!merged.isEmpty()) {
            plain.put(new YamlWriter.Styled("<<", ScalarStyle.PLAIN), merged);
        }
        return plain;
    }
}
