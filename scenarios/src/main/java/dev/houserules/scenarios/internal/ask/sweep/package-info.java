/** Plays a scenario once for each value of some of its keys. */
@NullMarked
package dev.houserules.scenarios.internal.ask.sweep;

import org.jspecify.annotations.NullMarked;
