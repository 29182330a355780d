/** The keys that a game declares, and how their values are read. */
@NullMarked
package dev.houserules.scenarios.internal.keys;

import org.jspecify.annotations.NullMarked;
