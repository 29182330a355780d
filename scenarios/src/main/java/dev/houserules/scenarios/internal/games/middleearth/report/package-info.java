/** Describes what was played, and the odds. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth.report;

import org.jspecify.annotations.NullMarked;
