package dev.houserules.testkit;

import java.time.Duration;
import java.util.List;

/** Some lines of input that earn one mark. */
interface Topic {
    String name();

    List<String> lines();

    /** Whether these replies, one for each line, are all right. */
    boolean accepts(List<String> replies);

    /** Tries this topic by itself, so that its mark owes nothing to another's input. */
    Mark mark(ProgramCandidate.Launcher program, Duration timeout);
}
