package dev.houserules.cli;

import dev.houserules.bowling.RuleSet;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads option values as a scenario's are read, with the same messages. */
final class Arguments {
    private Arguments() {}

    static <T> T choice(String what, String text, List<T> choices, Function<T, String> spelling) {
        return orRefuse(() -> UserText.choice(text, what, choices, spelling));
    }

    /** A number from 1 up, if the option was given. */
    static OptionalInt count(String what, @Nullable String text, int most) {
        return text == null
                ? OptionalInt.empty()
                : OptionalInt.of(Math.toIntExact(orRefuse(() -> UserText.wholeNumber(text, what, 1, most))));
    }

    static OptionalLong seed(@Nullable String text) {
        return text == null
                ? OptionalLong.empty()
                : OptionalLong.of(orRefuse(() -> UserText.wholeNumber(text, "--seed", Long.MIN_VALUE, Long.MAX_VALUE)));
    }

    static RuleSet rules(String text) {
        return choice("--rules", text, RuleSet.all(), RuleSet::name);
    }

    /** A constant as the command line spells it: {@code too-many-pins}. */
    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new UserError(
                    UserText.quoted(text) + " cannot be the name of a file in this locale; try LC_ALL=C.UTF-8");
        }
    }

    private static <T> T orRefuse(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()));
        }
    }
}
