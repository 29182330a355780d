package dev.houserules.scenarios.internal;

import java.util.Map;

/** What was learnt by playing a scenario many times, beside the one play that is told. */
public interface Answer {
    /** The answer in a sentence, for reports that give a scenario one line. */
    String summary();

    /** Keys that join the scenario's own in the JSON report. */
    Map<String, Object> json();
}
