/** Reads YAML into a document, and writes a changed document back with its comments. */
@NullMarked
package dev.houserules.scenarios.internal.yaml;

import org.jspecify.annotations.NullMarked;
