/** What an organiser pins up: each stage's table and footnotes, its next pairings, its results or bracket, and who won. */
@NullMarked
package dev.houserules.scenarios.internal.games.results.report;

import org.jspecify.annotations.NullMarked;
