/** Reads a table into rows of cells. */
@NullMarked
package dev.houserules.scenarios.internal.table;

import org.jspecify.annotations.NullMarked;
