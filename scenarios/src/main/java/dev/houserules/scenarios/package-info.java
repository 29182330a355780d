/** Scenario files from Java: {@link dev.houserules.scenarios.Scenario#read read} them, then run each. */
@NullMarked
package dev.houserules.scenarios;

import org.jspecify.annotations.NullMarked;
