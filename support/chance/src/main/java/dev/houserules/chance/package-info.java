/** Draws that are the same on every machine and JDK: start at {@link dev.houserules.chance.Chance#seeded}. A {@link dev.houserules.chance.Solver} gives the exact odds of any game that is made of them. */
@NullMarked
package dev.houserules.chance;

import org.jspecify.annotations.NullMarked;
