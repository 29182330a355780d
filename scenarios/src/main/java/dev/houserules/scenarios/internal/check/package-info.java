/** The fourth stage: what a file expects is compared with the facts of a result. */
@NullMarked
package dev.houserules.scenarios.internal.check;

import org.jspecify.annotations.NullMarked;
