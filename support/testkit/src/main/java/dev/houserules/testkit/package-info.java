/** For testing your own code: hold a scorer to the {@link dev.houserules.testkit.ScorerContract}, or write properties. */
@NullMarked
package dev.houserules.testkit;

import org.jspecify.annotations.NullMarked;
