/** The one way through the runner: load, plan, play, check. */
@NullMarked
package dev.houserules.scenarios.internal.run;

import org.jspecify.annotations.NullMarked;
