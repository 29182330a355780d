/** The second stage: a document becomes a typed, valid plan. */
@NullMarked
package dev.houserules.scenarios.internal.plan;

import org.jspecify.annotations.NullMarked;
