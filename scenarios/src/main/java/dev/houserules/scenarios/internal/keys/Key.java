package dev.houserules.scenarios.internal.keys;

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

    @Override
    public String toString() {
        return "`" + name + "`";
    }
}
