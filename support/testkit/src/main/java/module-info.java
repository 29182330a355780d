/** jqwik generators, a contract for bowling scorers, and scenarios as JUnit tests. */
module dev.houserules.testkit {
    requires transitive dev.houserules.bowling;
    requires transitive dev.houserules.dodger;
    requires transitive dev.houserules.middleearth;
    requires transitive net.jqwik.api;
    requires static dev.houserules.scenarios;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;

    exports dev.houserules.testkit;

    provides net.jqwik.api.providers.ArbitraryProvider with
            dev.houserules.testkit.internal.BowlingProvider;
}
