package dev.houserules.scenarios.internal.read;

/** Text to put in place of a part of {@link SourceText#text()}. Its lines end in {@code \n}. */
record Edit(int start, int end, String text) {}
