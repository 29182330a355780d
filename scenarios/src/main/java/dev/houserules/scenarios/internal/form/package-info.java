/** What a game declares of its file: its keys, and how their values are read. */
@NullMarked
package dev.houserules.scenarios.internal.form;

import org.jspecify.annotations.NullMarked;
