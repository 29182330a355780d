package dev.houserules.scenarios.internal.report.text;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CrossTable;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Draws blocks on a terminal. Blocks are parted by one blank line; paragraphs in a row are not. */
public final class TextPage {
    private static final int BAR_WIDTH = 30;

    /** The columns taken by the value and the gaps. */
    private static final int AROUND_A_BAR = 12;

    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";
    private static final String HEIGHTS = " ▁▂▃▄▅▆▇█";

    private enum Last {
        NOTHING,
        HEADING,
        PARAGRAPH,
        BLOCK
    }

    private final Consumer<String> print;
    private final AnsiStyle style;
    private final int width;
    private Last last = Last.NOTHING;

    TextPage(Consumer<String> print, AnsiStyle style, int width) {
        this.print = print;
        this.style = style;
        this.width = width;
    }

    /** Blocks as text, with each line ended. */
    public static String text(List<Block> blocks, boolean color, int width) {
        StringBuilder text = new StringBuilder();
        blocks.forEach(new TextPage(
                line -> text.append(line).append(System.lineSeparator()), new AnsiStyle(color), width)::draw);
        return text.toString();
    }

    /** Illustrations and data rows are for other formats. */
    void draw(Block block) {
        if (block instanceof Block.Heading heading) {
            heading(heading.text());
        } else if (block instanceof Block.Prose prose) {
            paragraph(prose.text());
        } else if (block instanceof Block.Proclamation proclamation) {
            proclaim(proclamation.text());
        } else if (block instanceof Table table) {
            table(TableDrawing.parts(table, width));
        } else if (block instanceof Block.Tables tables) {
            table(TableDrawing.alike(tables.each(), width));
        } else if (block instanceof CrossTable cross) {
            crossTable(cross);
        } else if (block instanceof Block.Footnotes footnotes) {
            footnotes(footnotes.notes());
        } else if (block instanceof Block.ScoreSheet sheet) {
            sheet(sheet);
        } else if (block instanceof Block.Log log) {
            log(log);
        } else if (block instanceof Block.Listing listing) {
            listing(listing);
        } else if (block instanceof Block.Bracket bracket) {
            bracket(bracket);
        } else if (block instanceof Block.Bars bars) {
            bars(bars.bars());
        } else if (block instanceof Block.Chart chart) {
            chart(chart);
        }
    }

    void title(String name, String origin) {
        begin(Last.BLOCK);
        print.accept(style.bold(Words.printable(name))
                + (origin.isEmpty() ? "" : style.faint("  (" + Words.printable(origin) + ")")));
    }

    private void heading(String text) {
        begin(Last.HEADING);
        wrapped(text).forEach(line -> print.accept(style.bold(style.cyan(line))));
    }

    private void paragraph(String text) {
        begin(Last.PARAGRAPH);
        text.lines().forEach(line -> wrapped(line).forEach(print));
    }

    private void proclaim(String text) {
        begin(Last.BLOCK);
        print.accept(style.gold("★ " + Words.printable(text)));
    }

    private void footnotes(List<String> notes) {
        begin(Last.BLOCK);
        notes.forEach(note -> wrapped("* " + note).forEach(line -> print.accept(style.faint(line))));
    }

    private void table(List<TableDrawing> parts) {
        for (TableDrawing part : parts) {
            begin(Last.BLOCK);
            part.headings(line -> print.accept(style.faint(line)));
            part.rows(print);
        }
    }

    private void crossTable(CrossTable cross) {
        List<TableDrawing> inFull =
                cross.names().size() > CrossTable.MOST_IN_FULL ? List.of() : TableDrawing.parts(cross.inFull(), width);
        if (inFull.size() == 1) {
            table(inFull);
            return;
        }
        paragraph(cross.briefKey() + " A column's number is that of its row.");
        for (List<String> part : new CrossDrawing(cross, style, width).parts()) {
            begin(Last.BLOCK);
            part.forEach(print);
        }
    }

    private void sheet(Block.ScoreSheet sheet) {
        begin(Last.BLOCK);
        print.accept(Words.printable(sheet.title()) + ": " + style.bold(Words.printable(sheet.outcome())));
        SheetDrawing.lines(sheet.frames().get()).forEach(print);
    }

    private void log(Block.Log log) {
        begin(Last.BLOCK);
        wrapped(log.title()).forEach(line -> print.accept(style.bold(line)));
        Consumer<String> indented = line -> print.accept("  " + line);
        List<List<String>> rows =
                Lists.transform(log.lines().get(), line -> List.of(line.number(), line.event(), line.effect()));
        TableDrawing.parts(new Table(List.of("", "", ""), rows), width - 2).forEach(part -> part.rows(indented));
        Cells.wrapped(Words.printable(log.ending()), width - 2).forEach(indented);
    }

    private void listing(Block.Listing listing) {
        begin(Last.BLOCK);
        wrapped(listing.title()).forEach(line -> print.accept(style.bold(line)));
        listing.lines().forEach(line -> print.accept(("  " + Words.printable(line)).stripTrailing()));
    }

    private void bracket(Block.Bracket bracket) {
        begin(Last.BLOCK);
        BracketDrawing.lines(bracket).forEach(print);
    }

    private void bars(List<Block.Bar> bars) {
        begin(Last.BLOCK);
        int labels = bars.stream()
                .mapToInt(bar -> Cells.width(Cells.fitted(bar.label(), 30)))
                .max()
                .orElse(0);
        double longest = bars.stream().mapToDouble(Block.Bar::share).max().orElse(1);
        int notes = bars.stream().mapToInt(bar -> bar.note().length()).max().orElse(0);
        int barWidth = Math.max(1, Math.min(BAR_WIDTH, width - labels - notes - AROUND_A_BAR));
        for (Block.Bar bar : bars) {
            int eighths = longest == 0 ? 0 : (int) Math.round(bar.share() / longest * barWidth * 8);
            String drawn = "█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8);
            print.accept(Cells.left(Cells.fitted(bar.label(), 30), labels) + " " + Cells.right(bar.value(), 7) + "  "
                    + style.cyan(bar.note().isEmpty() ? drawn.stripTrailing() : Cells.left(drawn, barWidth + 2))
                    + style.faint(bar.note()));
        }
    }

    /** One row a curve, its height in eighths. */
    private void chart(Block.Chart chart) {
        begin(Last.BLOCK);
        int labels = chart.curves().stream()
                .mapToInt(curve -> Cells.width(Cells.fitted(curve.name(), 16)))
                .max()
                .orElse(0);
        double top = chart.curves().stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Block.Point::y)
                .max()
                .orElse(1);
        List<Block.Point> points = chart.curves().get(0).points();
        int columns = Math.max(2, Math.min(points.size(), width - labels - 1));
        for (Block.Curve curve : chart.curves()) {
            print.accept(Cells.left(Cells.fitted(curve.name(), 16), labels) + " "
                    + style.cyan(IntStream.range(0, columns)
                            .mapToObj(i -> curve.points().get(i * (points.size() - 1) / (columns - 1)))
                            .map(point -> String.valueOf(HEIGHTS.charAt((int) Math.round(8 * point.y() / top))))
                            .collect(joining())
                            .stripTrailing()));
        }
        String end = Math.round(points.get(points.size() - 1).x()) + " " + chart.xLabel();
        print.accept(style.faint(
                " ".repeat(labels) + " 0" + Cells.centred(chart.yLabel(), columns - 1 - end.length()) + end));
    }

    private void begin(Last next) {
        if (last != Last.NOTHING && last != Last.HEADING && (last != Last.PARAGRAPH || next != Last.PARAGRAPH)) {
            print.accept("");
        }
        last = next;
    }

    private List<String> wrapped(String text) {
        return Cells.wrapped(Words.printable(text), width);
    }
}
