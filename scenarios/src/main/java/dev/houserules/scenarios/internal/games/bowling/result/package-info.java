/** What a bowling scenario came to: its facts, and the pages that show them. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.games.bowling.result;

import org.jspecify.annotations.NullMarked;
