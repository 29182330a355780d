package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Node;
import java.util.List;

/** Compares what nodes mean. Quotes, layout, aliases and merges make no difference, but the order of keys does. */
final class NodeComparison {
    private NodeComparison() {}

    /** Whether what is written serves for what is wanted. A {@code null} serves for a blank, but not the reverse. */
    static boolean same(Node wanted, Node written) {
        if (wanted instanceof Node.Sequence a && written instanceof Node.Sequence b) {
            return sameItems(a.items(), b.items());
        }
        if (wanted instanceof Node.Mapping a && written instanceof Node.Mapping b) {
            return sameEntries(a.entriesInEffect(), b.entriesInEffect());
        }
        if (wanted.isNull() || written.isNull()) {
            return wanted.isNull() && written.isNull() && (wanted.isBlank() || !written.isBlank());
        }
        return wanted instanceof Node.Scalar a
                && written instanceof Node.Scalar b
                && a.text().equals(b.text());
    }

    static boolean sameItems(List<Node> wanted, List<Node> written) {
        boolean same = wanted.size() == written.size();
        for (int i = 0; same && i < wanted.size(); i++) {
            same = same(wanted.get(i), written.get(i));
        }
        return same;
    }

    private static boolean sameEntries(List<Node.Entry> wanted, List<Node.Entry> written) {
        boolean same = wanted.size() == written.size();
        for (int i = 0; same && i < wanted.size(); i++) {
            same = wanted.get(i).key().text().equals(written.get(i).key().text())
                    && same(wanted.get(i).value(), written.get(i).value());
        }
        return same;
    }
}
