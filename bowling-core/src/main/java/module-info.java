/** Bowling scores under six rule sets, score sheets, leagues and a bowler's odds. */
module dev.houserules.bowling {
    requires transitive dev.houserules.chance;
    requires static org.jspecify;

    exports dev.houserules.bowling;
}
