/** Decides a tournament's matches from the games that were bowled. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.tournament;

import org.jspecify.annotations.NullMarked;
