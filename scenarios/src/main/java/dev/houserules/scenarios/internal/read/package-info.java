/** From bytes to a located tree, and from the tree to typed values by each game's declared keys. Not API. */
@NullMarked
package dev.houserules.scenarios.internal.read;

import org.jspecify.annotations.NullMarked;
