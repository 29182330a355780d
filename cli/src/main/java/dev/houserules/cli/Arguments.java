package dev.houserules.cli;

import com.google.common.math.LongMath;
import dev.houserules.bowling.RuleSet;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.Scenario;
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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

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

    /** A path and the YAML after its first equals sign. */
    record Assignment(String path, String value) {}

    static Assignment assignment(String option, String text, String example) {
        int sign = text.indexOf('=');
        if (sign < 1) {
            throw new UserError(
                    option + " takes a path, = and a value, as in " + example + ", not " + UserText.quoted(text));
        }
        return new Assignment(text.substring(0, sign).strip(), text.substring(sign + 1));
    }

    /** The first and the last of some seeds. */
    record Seeds(long first, long last) {}

    /** Reads `1000` as 1 to 1000, and `5000..6000` as it stands. */
    static Seeds seeds(String text) {
        int dots = text.indexOf("..");
        if (dots < 0) {
            return new Seeds(1, count("--seeds", text, Scenario.MAX_TRIALS).orElseThrow());
        }
        long first = orRefuse(
                () -> UserText.wholeNumber(text.substring(0, dots), "--seeds", Long.MIN_VALUE, Long.MAX_VALUE));
        long most = LongMath.saturatedAdd(first, Scenario.MAX_TRIALS - 1L);
        return new Seeds(
                first,
                orRefuse(() -> UserText.wholeNumber(text.substring(dots + 2), "the end of --seeds", first, most)));
    }

    /** Refuses an option that is given beside any of some others. */
    static void refuseTogether(CommandSpec command, String option, String why, String... others) {
        ParseResult given = command.commandLine().getParseResult();
        for (String other : others) {
            if (given.hasMatchedOption(option) && given.hasMatchedOption(other)) {
                throw new UserError(option + " " + why + ", so it cannot go with " + other);
            }
        }
    }

    static RuleSet rules(String text) {
        return orRefuse(() -> UserText.ruleSet(text, "--rules"));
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

    static <T> T orRefuse(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()));
        }
    }
}
