/** Plays a scenario with other values, or beside another, and sets the figures side by side. */
@NullMarked
package dev.houserules.scenarios.internal.whatif;

import org.jspecify.annotations.NullMarked;
