/** What a game declares of its result: the facts that can be expected and reported. */
@NullMarked
package dev.houserules.scenarios.internal.facts;

import org.jspecify.annotations.NullMarked;
