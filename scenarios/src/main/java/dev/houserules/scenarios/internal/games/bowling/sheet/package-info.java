/** Reads tables of bowling scores as people keep them, into the typed games that a scenario's own entries give too. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.sheet;

import org.jspecify.annotations.NullMarked;
