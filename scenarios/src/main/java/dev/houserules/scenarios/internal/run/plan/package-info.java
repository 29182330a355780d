/** What a game implements to be run, and what it is given while its file is read. */
@NullMarked
package dev.houserules.scenarios.internal.run.plan;

import org.jspecify.annotations.NullMarked;
