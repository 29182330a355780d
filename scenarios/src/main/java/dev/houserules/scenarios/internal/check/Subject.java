package dev.houserules.scenarios.internal.check;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fact, and the way to it from the thing whose {@code expect} names it. Words and paths are made only on demand. */
record Subject(Expect expect, @Nullable Subject parent, Object key, Fact<?> fact, boolean isUnderWildcard) {
    static Subject of(Expect expect, Fact<?> thing) {
        return new Subject(expect, null, "", thing, false);
    }

    Subject part(Object partKey) {
        return new Subject(expect, this, partKey, fact.part(partKey).orElseThrow(), isUnderWildcard);
    }

    /** Another value in the same place. */
    Subject with(Fact<?> other) {
        return new Subject(expect, parent, key, other, isUnderWildcard);
    }

    /** One of the parts that a {@code *} stands for. */
    Subject matched(String name) {
        return new Subject(expect, this, name, fact.part(name).orElseThrow(), true);
    }

    /** Whether this is a row of a table of pairs, and the name is the row's own. */
    boolean isOwnRow(String name) {
        return key.equals(name)
                && parent != null
                && parent.fact.type() instanceof FactType.MapOf<?> rows
                && fact.type() instanceof FactType.MapOf<?> columns
                && rows.domain().equals(columns.domain());
    }

    /** The keys and list indices from the scenario's facts. */
    List<Object> path() {
        List<Object> path = parent == null ? new ArrayList<>() : parent.path();
        if (parent != null) {
            path.add(key);
        } else if (!expect.part().isEmpty()) {
            path.add(expect.part());
            expect.key().ifPresent(path::add);
        }
        return path;
    }

    /** Such as "game 3: score", "players.Ana.series" or "tournament: pairings no. 1 [A, B]: no. 2". */
    String words() {
        if (parent == null) {
            return expect.label(fact);
        }
        String before = parent.words();
        if (key instanceof Integer index) {
            return before + (parent.key instanceof Integer ? " " + parent.shown() + ":" : "") + " no. " + (index + 1);
        }
        return before + (parent.parent != null ? "." : before.isEmpty() ? "" : ": ") + key;
    }

    /** The value as a message shows it. */
    String shown() {
        return Words.shortened(oneLine(fact.plain()), 200);
    }

    private static String oneLine(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + oneLine(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        return plain instanceof List<?> list
                ? list.stream().map(Subject::oneLine).collect(joining(", ", "[", "]"))
                : String.valueOf(plain);
    }
}
