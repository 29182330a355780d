/** {@code game: middle-earth}. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth;

import org.jspecify.annotations.NullMarked;
