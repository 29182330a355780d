/** Declared facts, the expectations read against them before play, and the comparison after. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.check;

import org.jspecify.annotations.NullMarked;
