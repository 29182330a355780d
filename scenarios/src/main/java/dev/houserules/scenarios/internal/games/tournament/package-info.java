/** The tournament block, which every game with entrants shares. */
@NullMarked
package dev.houserules.scenarios.internal.games.tournament;

import org.jspecify.annotations.NullMarked;
