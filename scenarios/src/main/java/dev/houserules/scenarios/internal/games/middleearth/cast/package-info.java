/** Reads a scenario's characters, and deals their random items. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth.cast;

import org.jspecify.annotations.NullMarked;
