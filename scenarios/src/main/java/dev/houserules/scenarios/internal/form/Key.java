package dev.houserules.scenarios.internal.form;

import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;

/** A key that a map may have, with the help that an editor shows for it. */
public final class Key<T> {
    final ValueReader<T> type;
    final String help;
    private final String name;

    private Key(String name, ValueReader<T> type, String help) {
        this.name = name;
        this.type = type;
        this.help = help;
    }

    public static <T> Key<T> of(String name, ValueReader<T> type, String help) {
        return new Key<>(name, type, help);
    }

    public String name() {
        return name;
    }

    /** Whether a step of a path is this key, in any spelling. */
    public boolean isSpelt(Object step) {
        return Words.fold(step.toString()).equals(Words.fold(name));
    }

    /** A map that has only this key, as if it were written at a place. */
    public Node alone(String value, Node at) {
        return new Node.Mapping(at, List.of(entry(value, at)));
    }

    public Node.Entry entry(String value, Node at) {
        return new Node.Entry(at.textHere(name), at.textHere(value), false);
    }

    @Override
    public String toString() {
        return "`" + name + "`";
    }
}
