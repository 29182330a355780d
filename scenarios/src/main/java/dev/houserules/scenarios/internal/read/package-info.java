/** The first stage: bytes become a document whose nodes know where they were written. */
@NullMarked
package dev.houserules.scenarios.internal.read;

import org.jspecify.annotations.NullMarked;
