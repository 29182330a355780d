/** A seeded generator and dice. */
module dev.houserules.chance {
    requires static org.jspecify;

    exports dev.houserules.chance;
}
