/** What a game gives the runner, and what the games share: common keys, tournaments and sampling. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.game;

import org.jspecify.annotations.NullMarked;
