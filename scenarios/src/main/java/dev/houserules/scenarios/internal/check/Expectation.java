package dev.houserules.scenarios.internal.check;

/** What a file says a fact must be. */
@FunctionalInterface
public interface Expectation<V> {
    void check(V actual, String subject, Checks checks);
}
