package dev.houserules.scenarios;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads and shows what a person typed by the rules of scenario files, for a program with options or prompts of its own. */
public final class UserText {
    private UserText() {}

    /**
     * Reads a whole number in any spelling that a file takes, such as {@code 1000}, {@code 1_000} or {@code 1e3}.
     *
     * @param what what a refusal calls the value, such as {@code --trials}
     * @throws IllegalArgumentException if it is not one, or is outside the range
     */
    public static long wholeNumber(String text, String what, long min, long max) {
        return read(ValueReaders.wholeLong(min, max), text, what);
    }

    /**
     * Reads one of a few words, in any letter case and with any word separator.
     *
     * @param what what a refusal calls the value, such as {@code --format}
     * @throws IllegalArgumentException if it is none of them, with the likely one in the message
     */
    public static <T> T choice(String text, String what, List<T> choices, Function<T, String> spelling) {
        return read(ValueReaders.keyword(choices, spelling), text, what);
    }

    /**
     * Reads a bowling rule set: a name such as {@code no-tap}, or house rules such as <code>{frames: 5}</code>.
     *
     * @param what what a refusal calls the value, such as {@code --rules}
     * @throws IllegalArgumentException if it is neither
     */
    public static RuleSet ruleSet(String text, String what) {
        return read(RuleSetKeys.READER, text, what);
    }

    /** Returns the form in which all spellings of a keyword are equal: {@code Power Glove} gives {@code powerglove}. */
    public static String folded(String word) {
        return Words.fold(word);
    }

    /** Returns the known word that was most likely meant; empty if none is close. */
    public static Optional<String> closest(String typed, Collection<String> known) {
        return Words.closest(typed, known);
    }

    /** Returns what follows a refusal of an unknown word: {@code ; did you mean `x`?}, or else the words that would do. */
    public static String hint(String typed, Collection<String> known) {
        return Words.hint(typed, known);
    }

    /** Returns text as a message quotes it: in backticks, and cut short if it is long. */
    public static String quoted(String text) {
        return Words.quote(text);
    }

    /** Returns the line of the text that has this index, and a line with a caret under it; nothing if the line is blank. */
    public static List<String> excerpt(String text, int index) {
        return new Fault(SourceText.of("", text).at(index), Fault.BAD_VALUE, "").excerpt();
    }

    /** Returns text that a terminal will show rather than obey, on one line. */
    public static String printable(String text) {
        return Words.printable(text);
    }

    /** Returns why a file could not be read or written, with no class name in it. */
    public static String reason(IOException failure) {
        return SourceText.why(failure);
    }

    private static <T> T read(ValueReader<T> reader, String text, String what) {
        Faults faults = new Faults();
        return reader.read(SourceText.of("", "").start().with(text), what, faults)
                .filter(value -> faults.isEmpty())
                .orElseThrow(() ->
                        new IllegalArgumentException(faults.errors().get(0).message()));
    }
}
