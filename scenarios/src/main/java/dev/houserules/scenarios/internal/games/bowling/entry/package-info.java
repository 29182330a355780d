/** The keys of a bowling scenario, its players, and its games as a file or a table gives them. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.entry;

import org.jspecify.annotations.NullMarked;
