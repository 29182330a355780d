/** Items, characters, duels, championships and their exact odds. */
module dev.houserules.middleearth {
    requires transitive dev.houserules.brackets;
    requires transitive dev.houserules.chance;
    requires com.google.common;
    requires static org.jspecify;

    exports dev.houserules.middleearth;
}
