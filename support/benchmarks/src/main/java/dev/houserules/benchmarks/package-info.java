/** JMH benchmarks, and comparisons with peers. {@code support/benchmarks/run} starts them. */
@NullMarked
package dev.houserules.benchmarks;

import org.jspecify.annotations.NullMarked;
