/** Turns a league's games into a season. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.league;

import org.jspecify.annotations.NullMarked;
