/** Middle-earth scenarios as a whole, and those that are written a move at a time. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth;

import org.jspecify.annotations.NullMarked;
