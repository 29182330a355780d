/** Sets two scenarios' odds side by side. */
@NullMarked
package dev.houserules.scenarios.internal.ask.compare;

import org.jspecify.annotations.NullMarked;
