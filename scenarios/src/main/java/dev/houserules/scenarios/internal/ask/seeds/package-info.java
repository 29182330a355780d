/** Replays a scenario on many seeds. */
@NullMarked
package dev.houserules.scenarios.internal.ask.seeds;

import org.jspecify.annotations.NullMarked;
