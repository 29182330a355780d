/** The {@code results} game: a tournament of anything, from results that are written down as they come in. */
@NullMarked
package dev.houserules.scenarios.internal.games.results;

import org.jspecify.annotations.NullMarked;
