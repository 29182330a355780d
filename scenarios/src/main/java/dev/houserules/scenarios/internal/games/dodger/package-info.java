/** {@code game: dodger}. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.dodger;

import org.jspecify.annotations.NullMarked;
