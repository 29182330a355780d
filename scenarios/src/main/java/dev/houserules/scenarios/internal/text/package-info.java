/** Words, phrases and widths: how text is matched and shown. */
@NullMarked
package dev.houserules.scenarios.internal.text;

import org.jspecify.annotations.NullMarked;
