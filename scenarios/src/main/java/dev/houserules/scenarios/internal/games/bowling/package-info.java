/** {@code game: bowling}. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling;

import org.jspecify.annotations.NullMarked;
