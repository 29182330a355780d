/** Reads and plays a scenario's steps and its tournament. */
@NullMarked
package dev.houserules.scenarios.internal.games.middleearth.steps;

import org.jspecify.annotations.NullMarked;
