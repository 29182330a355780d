/** The tournament block, which every game with entrants shares. */
@NullMarked
package dev.houserules.scenarios.internal.tournament;

import org.jspecify.annotations.NullMarked;
