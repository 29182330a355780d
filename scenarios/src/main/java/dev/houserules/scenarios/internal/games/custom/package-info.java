/** Runs someone else's game. Its setup record gives the keys, and its result record gives the facts. */
@NullMarked
package dev.houserules.scenarios.internal.games.custom;

import org.jspecify.annotations.NullMarked;
