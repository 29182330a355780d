package dev.houserules.scenarios.internal.read;

import org.jspecify.annotations.Nullable;

/** The file that a node is in, and the alias that it came through. Nodes share these, which keeps each node small. */
record Origin(SourceText source, @Nullable Alias alias) {
    /** Where {@code *name} is written, and the anchored value that it repeats. */
    record Alias(int start, int end, Node anchored) {}
}
