/** Reports for a terminal. */
@NullMarked
package dev.houserules.scenarios.internal.report.text;

import org.jspecify.annotations.NullMarked;
