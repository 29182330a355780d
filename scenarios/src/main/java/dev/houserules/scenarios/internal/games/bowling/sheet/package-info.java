/** Reads tables of bowling scores as people keep them, and restates each row as the games of a scenario. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.sheet;

import org.jspecify.annotations.NullMarked;
