/** Reads species, items and gems, with the traits that each can have. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import org.jspecify.annotations.NullMarked;
