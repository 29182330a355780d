/** Compares what a file expects with the facts of what was played. */
@NullMarked
package dev.houserules.scenarios.internal.check;

import org.jspecify.annotations.NullMarked;
