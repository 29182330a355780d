/** Chooses the figures that a sweep or a comparison shows. */
@NullMarked
package dev.houserules.scenarios.internal.ask.figures;

import org.jspecify.annotations.NullMarked;
