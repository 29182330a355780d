/** Draws that are the same on every machine and JDK: start at {@link dev.houserules.chance.Chance#seeded}. */
@NullMarked
package dev.houserules.chance;

import org.jspecify.annotations.NullMarked;
