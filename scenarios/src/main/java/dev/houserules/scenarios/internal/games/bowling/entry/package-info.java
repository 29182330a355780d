/** The keys of a bowling scenario, its players, and its games once their names and weeks are looked up. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.entry;

import org.jspecify.annotations.NullMarked;
