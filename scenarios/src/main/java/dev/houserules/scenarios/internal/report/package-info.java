/** The report stage: the blocks that a game describes its result in, and the writers, which know no game. */
@NullMarked
package dev.houserules.scenarios.internal.report;

import org.jspecify.annotations.NullMarked;
