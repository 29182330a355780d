/** The third stage: a plan is played, and gives a result with facts. Nothing is checked here. */
@NullMarked
package dev.houserules.scenarios.internal.play;

import org.jspecify.annotations.NullMarked;
