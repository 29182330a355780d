package dev.houserules.scenarios.internal.source;

/** Text to put in place of a part of {@link SourceText#text()}. Its lines end in {@code \n}. */
public record Edit(int start, int end, String text) {}
