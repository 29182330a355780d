/** Finds, reads and plays scenarios. Not API: the command line uses it, and it may change in any release. */
@NullMarked
package dev.houserules.scenarios.internal;

import org.jspecify.annotations.NullMarked;
