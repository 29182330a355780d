/** Reports for a terminal. */
@NullMarked
package dev.houserules.cli.text;

import org.jspecify.annotations.NullMarked;
