package dev.houserules.brackets;

/**
 * An entrant whose state may change during a tournament, and who is still known by name. {@link Match#wonBy} accepts a
 * later state of such an entrant. Other entrants need not implement this.
 */
public interface NamedEntrant {
    /** Returns the name, which is the same in every state. */
    String name();
}
