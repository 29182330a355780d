package dev.houserules.scenarios.internal.read;

/** A key that a map may have, with the help that an editor shows for it. */
public final class Key<T> {
    final Type<T> type;
    final String help;
    private final String name;

    private Key(String name, Type<T> type, String help) {
        this.name = name;
        this.type = type;
        this.help = help;
    }

    public static <T> Key<T> of(String name, Type<T> type, String help) {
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
