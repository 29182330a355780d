package dev.houserules.scenarios.internal.tune;

/**
 * Where tuning ended.
 *
 * @param evidence the evaluation that confirmed the numbers, or else the nearest to the targets
 * @param asWritten the same numbers on the file's own seed and trials, if those were played
 */
record Outcome(Evaluation evidence, Evaluation asWritten, boolean met, Slopes slopes) {}
