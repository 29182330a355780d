/** {@code game: dodger}. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.dodger;

import org.jspecify.annotations.NullMarked;
