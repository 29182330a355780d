/** Turns the sheets of an .xlsx workbook into the CSV that a spreadsheet would save. */
@NullMarked
package dev.houserules.scenarios.internal.table.workbook;

import org.jspecify.annotations.NullMarked;
