package dev.houserules.scenarios.internal.source;

import org.jspecify.annotations.Nullable;

/** The file that a node is in, and the alias that it came through. Nodes share these, which keeps each node small. */
public record Origin(SourceText source, @Nullable Alias alias) {
    /** Where {@code *name} is written, and the anchored value that it repeats. */
    public record Alias(int start, int end, Node anchored) {}
}
