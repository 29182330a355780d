package dev.houserules.brackets;

/** How a list of entrants is placed in an elimination bracket. For a random draw, shuffle the list first. */
public enum Seeding {
    /** Neighbours meet, and the last listed get the byes. */
    LISTED,
    /** The list is best first: the best get the byes and meet as late as possible. */
    RANKED
}
