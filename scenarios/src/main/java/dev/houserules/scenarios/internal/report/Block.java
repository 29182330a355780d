package dev.houserules.scenarios.internal.report;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One piece of a report, in no format and of no game. Its text is raw: each writer makes it safe. Long contents come from
 * a supplier, so that only the writer that draws them makes them, one block at a time.
 */
public sealed interface Block
        permits Block.Heading,
                Block.Prose,
                Block.Proclamation,
                Table,
                LineChart,
                HeatMap,
                CrossTable,
                Block.Tables,
                Block.Footnotes,
                Block.Bars,
                Block.Chart,
                Block.Illustration,
                Block.ScoreSheet,
                Block.Bracket,
                Block.Log,
                Block.Listing,
                Block.DataRows {
    record Heading(String text) implements Block {}

    record Prose(String text) implements Block {}

    /** The news that a report ends on, such as who won. */
    record Proclamation(String text) implements Block {}

    /** Small tables that line up with each other, side by side where the format can. The first heading is each one's title. */
    record Tables(List<Table> each) implements Block {}

    /** Small print at the end of a page. */
    record Footnotes(List<String> notes) implements Block {}

    record Bars(List<Bar> bars) implements Block {}

    /** A labelled share from 0 to 1. */
    record Bar(String label, double share, String value, String note) {}

    /** Curves that are worth drawing even roughly. */
    record Chart(String xLabel, String yLabel, List<Curve> curves) implements Block {}

    record Curve(String name, List<Point> points) {}

    record Point(double x, double y) {}

    /** Curves that only repeat another block, for a format that can draw them well. */
    record Illustration(Supplier<Chart> chart) implements Block {}

    /** A row of any number of frames. */
    record ScoreSheet(String title, String outcome, Supplier<List<Frame>> frames) implements Block {}

    /** A box of a score sheet, with room for {@code slots} marks. The total is blank until it is known. */
    record Frame(int number, int slots, List<Mark> marks, String total) {}

    record Mark(String text, boolean circled) {}

    /** Lines on a grid. Entrants take every other row, and a winner sits between its two sides. */
    record Bracket(int rows, int columns, List<BracketLine> lines) implements Block {}

    /** A name on a line, which runs right to join its winner's row. The champion's joins its own. */
    record BracketLine(String name, String score, boolean won, int column, int row, int joinsRow) {}

    /** Numbered events between a title and an ending, such as the blows of a duel. */
    record Log(String title, Supplier<List<LogLine>> lines, String ending) implements Block {}

    record LogLine(String number, String event, String effect) {}

    /** Lines whose spacing matters, such as what a program printed. A format may fold them away under the title. */
    record Listing(String title, List<String> lines) implements Block {}

    /** Rows for CSV alone, each by column name. A column that a row lacks is blank. */
    record DataRows(CsvTable table, Supplier<List<Map<String, Object>>> rows) implements Block {}
}
