/** Finds custom games in the code that the user names on the command line. */
@NullMarked
package dev.houserules.cli.load;

import org.jspecify.annotations.NullMarked;
