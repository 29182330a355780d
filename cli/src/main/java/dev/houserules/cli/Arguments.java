package dev.houserules.cli;

import dev.houserules.bowling.RuleSet;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.SourceText;
import dev.houserules.scenarios.internal.read.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads option values as a scenario's are read, with the same messages. */
final class Arguments {
    private Arguments() {}

    static <T> T read(ValueReader<T> type, String what, String text) {
        Faults faults = new Faults();
        return type.read(SourceText.of("", "").start().with(text), what, faults)
                .orElseThrow(() -> new UserError(faults.errors().get(0).message()));
    }

    static OptionalLong seed(@Nullable String text) {
        return text == null
                ? OptionalLong.empty()
                : OptionalLong.of(read(ValueReaders.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE), "--seed", text));
    }

    static RuleSet rules(String text) {
        return read(ValueReaders.keyword(RuleSet.all(), RuleSet::name), "--rules", text);
    }

    static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new UserError(Words.quote(text) + " cannot be the name of a file in this locale; try LC_ALL=C.UTF-8");
        }
    }
}
