/** {@code game: bowling}. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.bowling;

import org.jspecify.annotations.NullMarked;
