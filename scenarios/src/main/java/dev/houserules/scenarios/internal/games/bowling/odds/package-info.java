/** The odds of a bowling scenario: which game they are of, each player's form, and the report. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.odds;

import org.jspecify.annotations.NullMarked;
