/** Reads a rule set, for both scenarios and tables. */
@NullMarked
package dev.houserules.scenarios.internal.bowling.rules;

import org.jspecify.annotations.NullMarked;
