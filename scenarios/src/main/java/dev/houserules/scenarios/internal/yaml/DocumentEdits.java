package dev.houserules.scenarios.internal.yaml;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeRangeSet;
import com.google.common.primitives.Ints;
import dev.houserules.scenarios.internal.source.Edit;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.Origin;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out small edits that turn a document's text into that of its changed copy. It walks the two trees together, and
 * skips every part that they share.
 */
final class DocumentEdits {
    /** What is around a value: its list or map, its key if it has one, and whether it is inside brackets. */
    private record Place(@Nullable Node parent, Node.@Nullable Scalar key, boolean inFlow) {}

    private final Layout layout;
    private final NodeText text;
    private final List<Edit> edits = new ArrayList<>();

    // Together these tell which anchors no longer have their old values.
    private final Set<Node> changed = Sets.newIdentityHashSet();
    private final RangeSet<Integer> removed = TreeRangeSet.create();

    private DocumentEdits(SourceText source) {
        layout = new Layout(source.text());
        text = new NodeText(source.charset());
    }

    static List<Edit> of(Document document, SourceText source) {
        DocumentEdits finder = new DocumentEdits(source);
        finder.compare(document.originalRoot(), document.root(), new Place(null, null, false));
        document.aliases().forEach(finder::keepOldValue);
        return finder.edits;
    }

    /** Writes out an alias whose anchor has changed or gone. */
    private void keepOldValue(Origin.Alias alias) {
        Node anchored = alias.anchored();
        if ((changed.contains(anchored) || removed.contains(anchored.start)) && !removed.contains(alias.start())) {
            edits.add(new Edit(alias.start(), alias.end(), text.inline(anchored)));
        }
    }

    @SuppressWarnings("ReferenceEquality") // A changed copy shares the nodes that it did not change.
    private void compare(Node old, Node wanted, Place place) {
        if (old == wanted) {
            return;
        }
        int editsBefore = edits.size();
        if (!old.isAliased() && old instanceof Node.Mapping a && wanted instanceof Node.Mapping b && keepsKeys(a, b)) {
            compareMaps(a, b, place);
        } else if (!old.isAliased() && old instanceof Node.Sequence a && wanted instanceof Node.Sequence b) {
            Optional<CommentedList> commented = CommentedList.of(a, layout);
            if (commented.isPresent()) {
                rearrange(a, commented.get(), b.items());
            } else if (!b.items().isEmpty()) {
                compareLists(a, b);
            } else if (!a.items().isEmpty()) {
                replace(a, b, place);
            }
        } else if (!NodeComparison.same(wanted, old)) {
            replace(old, wanted, place);
        }
        if (edits.size() > editsBefore) {
            changed.add(old);
        }
    }

    /** Whether a map can be changed by editing its values and adding keys. */
    private static boolean keepsKeys(Node.Mapping old, Node.Mapping wanted) {
        int written = old.writtenCount();
        boolean keeps = written <= wanted.writtenCount() && old.mergedEntries().equals(wanted.mergedEntries());
        for (int i = 0; keeps && i < written; i++) {
            keeps = old.entries()
                    .get(i)
                    .key()
                    .text()
                    .equals(wanted.entries().get(i).key().text());
        }
        return keeps;
    }

    private void compareMaps(Node.Mapping old, Node.Mapping wanted, Place place) {
        boolean braces = layout.hasBrackets(old);
        boolean inFlow = braces || place.inFlow;
        int written = old.writtenCount();
        for (int i = 0; i < written; i++) {
            Node.Entry entry = old.entries().get(i);
            compare(entry.value(), wanted.entries().get(i).value(), new Place(old, entry.key(), inFlow));
        }
        List<Node.Entry> added = wanted.entries().subList(written, wanted.writtenCount());
        if (added.isEmpty()) {
            return;
        }
        if (!inFlow) {
            int indent = layout.indent(old);
            edits.add(layout.linesAfter(
                    old.end,
                    added.stream().map(entry -> text.lines(entry, indent)).collect(joining())));
            return;
        }
        String entries = added.stream().map(text::inline).collect(joining(", "));
        Node.Entry last = old.lastWritten();
        if (last == null) {
            insert(layout.contentStart(old) + 1, entries);
        } else if (braces) {
            insert(endInFlow(last), ", " + entries);
        } else {
            // A list may hold a map of one key without braces, as in [a: 1].
            insert(old.start, "{");
            insert(endInFlow(last), ", " + entries + "}");
        }
    }

    /** Moves each entry with its comments. Those of an entry that has gone are kept below the list. */
    private void rearrange(Node.Sequence old, CommentedList list, List<Node> wanted) {
        List<CommentedList.Entry> entries = list.entries();
        int[] origins = list.origins(wanted);
        String newLine = "\n" + " ".repeat(layout.indent(old));
        StringBuilder below = new StringBuilder(wanted.isEmpty() ? newLine + " ".repeat(NodeText.INDENT) + "[]" : "");
        for (int i = 0; i < wanted.size(); i++) {
            if (origins[i] == i) {
                compare(entries.get(i).item(), wanted.get(i), new Place(old, null, false));
                continue;
            }
            String lines = origins[i] == CommentedList.NEW
                    ? newLine + "- " + text.inline(wanted.get(i))
                    : list.moved(entries.get(origins[i]), wanted.get(i), text);
            if (i < entries.size()) {
                remove(entries.get(i).start(), entries.get(i).end(), lines);
            } else {
                below.append(lines);
            }
        }
        entries.stream().skip(wanted.size()).forEach(entry -> remove(entry.start(), entry.end(), ""));
        Set<Integer> kept = Set.copyOf(Ints.asList(origins));
        for (int i = 0; i < entries.size(); i++) {
            below.append(kept.contains(i) ? "" : list.remains(entries.get(i)));
        }
        if (!below.isEmpty()) {
            insert(entries.get(entries.size() - 1).end(), below.toString());
        }
    }

    private void compareLists(Node.Sequence old, Node.Sequence wanted) {
        boolean inFlow = layout.hasBrackets(old);
        Place place = new Place(old, null, inFlow);
        int common = Math.min(old.items().size(), wanted.items().size());
        for (int i = 0; i < common; i++) {
            compare(old.items().get(i), wanted.items().get(i), place);
        }
        for (int i = common; i < old.items().size(); i++) {
            removeItem(old.items().get(i - 1), old.items().get(i), inFlow);
        }
        List<String> added =
                wanted.items().stream().skip(common).map(text::inline).toList();
        if (added.isEmpty()) {
            return;
        }
        if (!inFlow) {
            String dash = "\n" + " ".repeat(layout.indent(old)) + "- ";
            edits.add(layout.linesAfter(old.end, dash + String.join(dash, added)));
        } else if (common == 0) {
            insert(layout.contentStart(old) + 1, String.join(", ", added));
        } else {
            insert(endInFlow(old.items().get(common - 1)), ", " + String.join(", ", added));
        }
    }

    /** Removes an item with its comma or dash, and leaves any comment around it. */
    private void removeItem(Node previous, Node item, boolean inFlow) {
        int separator = layout.nextContent(previous.writtenEnd());
        int end = inFlow ? endInFlow(item) : layout.contentEnd(item);
        if (!inFlow) {
            boolean comment = layout.beforeSpace(layout.lineEnd(end)) > end;
            remove(comment ? separator : layout.lineStart(separator) - 1, end, "");
        } else if (layout.beforeSpace(item.writtenStart()) == separator + 1) {
            remove(separator, end, "");
        } else {
            remove(separator, separator + 1, "");
            remove(item.writtenStart(), end, "");
        }
    }

    private void replace(Node old, Node wanted, Place place) {
        int start = layout.contentStart(old);
        int end = layout.contentEnd(old);
        char first = layout.charAt(start);
        boolean bothText =
                old instanceof Node.Scalar && !old.isNull() && wanted instanceof Node.Scalar && !wanted.isNull();
        if (!bothText) {
            edits.add(layout.withoutTag(old));
        }
        if (start >= end) {
            fillBlank(old, wanted, place);
        } else if (bothText && (first == '"' || first == '\'')) {
            remove(start, end, text.quoted((Node.Scalar) wanted, first));
        } else if (first == '|' || first == '>') {
            // A comment may follow the | or > of a block scalar.
            int headerEnd = start;
            while (layout.charAt(headerEnd) > ' ') {
                headerEnd++;
            }
            remove(start, headerEnd, text.inline(wanted));
            remove(Math.min(end, layout.lineEnd(start)), end, "");
        } else if (place.key == null
                || place.inFlow
                || old.isAliased()
                || old instanceof Node.Scalar
                || layout.hasBrackets(old)) {
            remove(start, end, text.inline(wanted));
        } else if (layout.beforeSpace(start) == layout.nextContent(place.key.writtenEnd()) + 1) {
            remove(layout.beforeSpace(start), end, " " + text.inline(wanted));
        } else {
            // The dashes of a list may line up with its key, but no other value may.
            remove(start, end, " ".repeat(old instanceof Node.Sequence ? NodeText.INDENT : 0) + text.inline(wanted));
        }
    }

    private void fillBlank(Node old, Node wanted, Place place) {
        if (place.key != null && !hasColon(place.key)) {
            insert(place.key.writtenEnd(), ": " + text.inline(wanted));
        } else if (!place.inFlow
                && place.key != null
                && place.parent != null
                && wanted instanceof Node.Mapping map
                && !map.entries().isEmpty()) {
            edits.add(layout.linesAfter(old.end, text.lines(map, layout.indent(place.parent) + NodeText.INDENT)));
        } else {
            int at = layout.afterSpareSpace(old.end);
            insert(at, (at == old.end ? " " : "") + text.inline(wanted));
        }
    }

    /** A key in braces needs no colon, as in {@code {score}}. */
    private boolean hasColon(Node.Scalar key) {
        return layout.charAt(layout.nextContent(key.writtenEnd())) == ':';
    }

    private int endInFlow(Node.Entry entry) {
        return hasColon(entry.key()) ? endInFlow(entry.value()) : entry.key().writtenEnd();
    }

    /** Where a comma can follow a value, including any text that fills a blank at its end. */
    private int endInFlow(Node value) {
        if (value instanceof Node.Mapping pair && !pair.isAliased() && !layout.hasBrackets(pair)) {
            return endInFlow(Objects.requireNonNull(pair.lastWritten()));
        }
        int end = value.writtenEnd();
        return layout.contentStart(value) >= end ? layout.afterSpareSpace(end) : end;
    }

    private void insert(int at, String added) {
        edits.add(new Edit(at, at, added));
    }

    private void remove(int start, int end, String replacement) {
        edits.add(new Edit(start, end, replacement));
        removed.add(Range.closedOpen(start, end));
    }
}
