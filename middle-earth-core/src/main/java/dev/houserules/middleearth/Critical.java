package dev.houserules.middleearth;

/** How much a critical hit takes. Defence and the minimum damage then apply as usual. */
public enum Critical {
    /** The attack roll counts twice. This is the default. */
    DOUBLE,
    /** The attack's dice are thrown twice, and its fixed number is added once. */
    DOUBLE_DICE
}
