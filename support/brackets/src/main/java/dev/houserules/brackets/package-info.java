/**
 * Single and double elimination, round robins and stepladders: choose a {@link dev.houserules.brackets.TournamentFormat} and
 * start a {@link dev.houserules.brackets.Tournament}.
 */
@NullMarked
package dev.houserules.brackets;

import org.jspecify.annotations.NullMarked;
