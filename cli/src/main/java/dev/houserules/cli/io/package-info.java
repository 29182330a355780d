/** The process's streams, and files written safely. */
@NullMarked
package dev.houserules.cli.io;

import org.jspecify.annotations.NullMarked;
