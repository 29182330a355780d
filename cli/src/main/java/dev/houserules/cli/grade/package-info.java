/** Grading by topic: the submissions of a class, their marks, and the reports of them. */
@NullMarked
package dev.houserules.cli.grade;

import org.jspecify.annotations.NullMarked;
