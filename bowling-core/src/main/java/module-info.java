/** Bowling scores under six rule sets, score sheets and league arithmetic. It needs only the JDK. */
module dev.houserules.bowling {
    requires static org.jspecify;

    exports dev.houserules.bowling;
}
