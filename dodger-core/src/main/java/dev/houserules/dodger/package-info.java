/**
 * A plane dodges missiles. Take only the {@link dev.houserules.dodger.Difficulty} curve, or start a {@link
 * dev.houserules.dodger.FlightPlan} and tick the {@link dev.houserules.dodger.Flight} from your own loop.
 */
@NullMarked
package dev.houserules.dodger;

import org.jspecify.annotations.NullMarked;
