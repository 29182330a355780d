/** What reports say, apart from how it is drawn; and the reports that are for programs. */
@NullMarked
package dev.houserules.cli.report;

import org.jspecify.annotations.NullMarked;
