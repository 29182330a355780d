/** Games played at a prompt, on a terminal or from piped input. */
@NullMarked
package dev.houserules.cli.console;

import org.jspecify.annotations.NullMarked;
