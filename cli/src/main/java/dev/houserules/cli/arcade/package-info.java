/** The dodger in a window. {@link dev.houserules.cli.arcade.Arcade} has the screens and the clock, and no AWT. */
@NullMarked
package dev.houserules.cli.arcade;

import org.jspecify.annotations.NullMarked;
