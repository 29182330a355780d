/** The self-contained HTML page. Its template escapes every value. */
@NullMarked
package dev.houserules.cli.html;

import org.jspecify.annotations.NullMarked;
