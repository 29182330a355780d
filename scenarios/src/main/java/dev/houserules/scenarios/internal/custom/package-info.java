/** Runs someone else's game. Its setup record gives the keys, and its result record gives the facts. */
@NullMarked
package dev.houserules.scenarios.internal.custom;

import org.jspecify.annotations.NullMarked;
