/** Reads a rule set, for both scenarios and tables. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.rules;

import org.jspecify.annotations.NullMarked;
