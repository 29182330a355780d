/**
 * Competitions of any kind of entrant. Start a {@link dev.houserules.brackets.Tournament} for an elimination, a round robin or a
 * stepladder, a {@link dev.houserules.brackets.FixtureList} for a league, or a {@link dev.houserules.brackets.Swiss} event, and join
 * them with {@link dev.houserules.brackets.Stages}.
 */
@NullMarked
package dev.houserules.brackets;

import org.jspecify.annotations.NullMarked;
