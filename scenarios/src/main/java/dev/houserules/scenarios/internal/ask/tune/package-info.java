/** Searches for the smallest change to a scenario's numbers that meets the expectations under its odds. */
@NullMarked
package dev.houserules.scenarios.internal.ask.tune;

import org.jspecify.annotations.NullMarked;
