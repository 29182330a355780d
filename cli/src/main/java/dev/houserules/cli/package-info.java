/** The commands. */
@NullMarked
package dev.houserules.cli;

import org.jspecify.annotations.NullMarked;
