/** The self-contained HTML page. Its template escapes every value. */
@NullMarked
package dev.houserules.scenarios.internal.report.html;

import org.jspecify.annotations.NullMarked;
