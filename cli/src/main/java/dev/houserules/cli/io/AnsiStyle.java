package dev.houserules.cli.io;

/** The colours of the command's own messages, where they are wanted. */
public record AnsiStyle(boolean enabled) {
    public String faint(String text) {
        return paint("2", text);
    }

    public String red(String text) {
        return paint("31", text);
    }

    public String gold(String text) {
        return paint("1;33", text);
    }

    private String paint(String code, String text) {
        return enabled ? "\u001B[" + code + "m" + text + "\u001B[0m" : text;
    }
}
