/** Finds the headers of a table of scores, and recognises each column by its heading and its cells. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import org.jspecify.annotations.NullMarked;
