/** Reads a table of results as rows. It keeps no list of entrants, and runs no tournament. */
@NullMarked
package dev.houserules.scenarios.internal.games.results.table;

import org.jspecify.annotations.NullMarked;
