/** A file's text, its nodes, and faults with their places. */
@NullMarked
package dev.houserules.scenarios.internal.source;

import org.jspecify.annotations.NullMarked;
