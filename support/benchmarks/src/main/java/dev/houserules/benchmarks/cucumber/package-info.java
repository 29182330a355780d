/** The step definitions for the Cucumber peer. */
@NullMarked
package dev.houserules.benchmarks.cucumber;

import org.jspecify.annotations.NullMarked;
