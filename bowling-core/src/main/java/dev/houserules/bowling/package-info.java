/**
 * Bowling: roll a {@link dev.houserules.bowling.BowlingGame} a ball at a time, read one with a {@link
 * dev.houserules.bowling.Notation}, and add games up in a {@link dev.houserules.bowling.League}.
 */
@NullMarked
package dev.houserules.bowling;

import org.jspecify.annotations.NullMarked;
