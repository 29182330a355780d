/** The list of built-in games. Each has a package below this one. */
@NullMarked
package dev.houserules.scenarios.internal.games;

import org.jspecify.annotations.NullMarked;
