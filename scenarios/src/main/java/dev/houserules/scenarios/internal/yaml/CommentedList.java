package dev.houserules.scenarios.internal.yaml;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A block list that has comments, cut into entries that can be moved with theirs. */
final class CommentedList {
    /** In place of an old position, for an item that is new. */
    static final int NEW = -1;

    /** Dice have a letter, but are an amount, which tuning moves as it does a number. */
    private static final Pattern DICE = Pattern.compile("[-+\\d ]*+[dD](\\d|%|[fF]\\b)");

    /**
     * An item with the comments that are about it: those directly above, beside, and indented below it.
     *
     * @param start the line break before its first line
     * @param end the end of its last line
     */
    record Entry(Node item, int start, int dash, int end) {}

    private final Layout layout;
    private final List<Entry> entries = new ArrayList<>();

    private CommentedList(Layout layout) {
        this.layout = layout;
    }

    /** Empty if the list is in brackets, has no comments, or does not start a line of its own. */
    static Optional<CommentedList> of(Node.Sequence list, Layout layout) {
        int dash = layout.contentStart(list);
        int lineStart = layout.lineStart(dash);
        if (layout.hasBrackets(list) || lineStart == 0 || layout.beforeSpace(dash) > lineStart) {
            return Optional.empty();
        }
        CommentedList found = new CommentedList(layout);
        int floor = 0;
        for (Node item : list.items()) {
            Entry entry = found.entry(item, dash, floor);
            found.entries.add(entry);
            floor = entry.end;
            dash = layout.nextContent(floor);
        }
        return Optional.of(found).filter(cut -> cut.entries.stream().anyMatch(cut::hasComment));
    }

    private Entry entry(Node item, int dash, int floor) {
        int indent = dash - layout.lineStart(dash);
        int start = layout.lineStart(dash) - 1;
        while (start > floor && layout.lineStart(start) > 0 && commentIndent(layout.lineStart(start)) >= 0) {
            start = layout.lineStart(start) - 1;
        }
        int end = layout.lineEnd(Math.max(dash, layout.contentEnd(item)));
        while (commentIndent(end + 1) > indent) {
            end = layout.lineEnd(end + 1);
        }
        return new Entry(item, start, dash, end);
    }

    /** How far a line that is only a comment is indented; -1 for any other line. */
    private int commentIndent(int lineStart) {
        int at = lineStart;
        while (layout.charAt(at) == ' ') {
            at++;
        }
        return layout.charAt(at) == '#' ? at - lineStart : -1;
    }

    private boolean hasComment(Entry entry) {
        return (entry.item instanceof Node.Scalar ? around(entry, "") : lines(entry)).contains("#");
    }

    List<Entry> entries() {
        return entries;
    }

    /**
     * For each wanted item, the position of the entry that it carries on, or {@link #NEW}. A name is followed to its new
     * place, as is a list or a map that has not changed. A number, such as the score of a frame, belongs to its place.
     */
    int[] origins(List<Node> wanted) {
        int[] origins = new int[wanted.size()];
        Arrays.fill(origins, NEW);
        boolean[] taken = new boolean[entries.size()];
        Map<String, Deque<Integer>> movable = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            Node item = entries.get(i).item;
            if (i < origins.length && identity(item).equals(identity(wanted.get(i)))) {
                origins[i] = i;
                taken[i] = true;
            } else if (isName(item) || (!(item instanceof Node.Scalar) && !mayShare(item))) {
                movable.computeIfAbsent(identity(item), key -> new ArrayDeque<>())
                        .add(i);
            }
        }
        for (int i = 0; i < origins.length; i++) {
            Deque<Integer> places = movable.get(identity(wanted.get(i)));
            if (origins[i] == NEW && places != null && !places.isEmpty()) {
                origins[i] = places.remove();
                taken[origins[i]] = true;
            }
        }
        for (int i = 0; i < Math.min(origins.length, taken.length); i++) {
            if (origins[i] == NEW && !taken[i] && !isName(entries.get(i).item)) {
                origins[i] = i;
            }
        }
        return origins;
    }

    private static String identity(Node item) {
        return isName(item) ? Words.fold(item.written()) : item.written();
    }

    private static boolean isName(Node item) {
        return item instanceof Node.Scalar scalar
                && scalar.text().codePoints().anyMatch(Character::isLetter)
                && !DICE.matcher(scalar.text()).lookingAt();
    }

    /** Text with an anchor or an alias cannot be moved as it is, because an anchor must come before its aliases. */
    private boolean mayShare(Node item) {
        String written = layout.between(item.writtenStart(), item.writtenEnd());
        return written.contains("&") || written.contains("*");
    }

    /** The lines of an entry for its new place, each with a line break before it. */
    String moved(Entry entry, Node wanted, NodeText text) {
        return NodeComparison.same(wanted, entry.item) && !mayShare(entry.item)
                ? lines(entry)
                : around(entry, text.inline(wanted));
    }

    /** What stays of an entry that has gone: its comments, if it has any, with the value that they were about. */
    String remains(Entry entry) {
        if (!hasComment(entry)) {
            return "";
        }
        String indent = layout.between(layout.lineStart(entry.dash), entry.dash);
        return layout.between(entry.start, entry.dash) + "# was"
                + layout.between(entry.dash + 1, entry.end)
                        .lines()
                        .map(line -> " " + line.stripLeading())
                        .collect(joining("\n" + indent + "#"));
    }

    private String lines(Entry entry) {
        return layout.between(entry.start, entry.end);
    }

    private String around(Entry entry, String value) {
        return layout.between(entry.start, entry.item.writtenStart())
                + value
                + layout.between(layout.contentEnd(entry.item), entry.end);
    }
}
