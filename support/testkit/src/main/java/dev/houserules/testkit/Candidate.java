package dev.houserules.testkit;

import java.util.List;

/** A scorer under test. It is asked about many games at once, because starting a program is slow. */
interface Candidate {
    /** Returns a reply for each game in order. It stops early, with a failure as its last reply, if it cannot go on. */
    List<Reply> replies(List<int[]> games);

    /** As {@link #replies}, but for shrinking: it may wait less for an answer, and may reply to only the first games or to none. */
    List<Reply> quickReplies(List<int[]> games);

    /** Whether it can be asked about more games. */
    default boolean canGoOn() {
        return true;
    }
}
