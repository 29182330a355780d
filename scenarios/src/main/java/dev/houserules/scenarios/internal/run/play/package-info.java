/** What playing a plan takes and gives, and sampling on several threads. */
@NullMarked
package dev.houserules.scenarios.internal.run.play;

import org.jspecify.annotations.NullMarked;
