/** Difficulty by level, and a deterministic arcade flight with no window and no clock. */
module dev.houserules.dodger {
    requires transitive dev.houserules.chance;
    requires com.google.common;
    requires static org.jspecify;

    exports dev.houserules.dodger;
}
