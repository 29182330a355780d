/** Asks the engine for a scenario's exact odds, or samples them. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth.odds;

import org.jspecify.annotations.NullMarked;
