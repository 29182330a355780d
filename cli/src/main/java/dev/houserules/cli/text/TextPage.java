package dev.houserules.cli.text;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.cli.io.Ink;
import dev.houserules.cli.report.BracketLayout;
import dev.houserules.cli.report.Page;
import dev.houserules.cli.report.Phrases;
import dev.houserules.cli.report.Table;
import dev.houserules.scenarios.internal.middleearth.DuelLog;
import dev.houserules.scenarios.internal.read.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Draws a story on a terminal. Blocks are parted by one blank line; paragraphs in a row are not. */
public final class TextPage implements Page {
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

    private final PrintWriter out;
    private final Ink ink;
    private final boolean verbose;
    private final int width;
    private Last last = Last.NOTHING;

    public TextPage(PrintWriter out, Ink ink, boolean verbose) {
        this(out, ink, verbose, TerminalWidth.UNLIMITED);
    }

    TextPage(PrintWriter out, Ink ink, boolean verbose, int width) {
        this.width = width;
        this.out = out;
        this.ink = ink;
        this.verbose = verbose;
    }

    void title(String name, String origin) {
        begin(Last.BLOCK);
        out.println(ink.bold(Words.printable(name)) + ink.faint("  (" + Words.printable(origin) + ")"));
    }

    @Override
    public void heading(String text) {
        begin(Last.HEADING);
        wrapped(text).forEach(line -> out.println(ink.bold(ink.cyan(line))));
    }

    @Override
    public void paragraph(String text) {
        begin(Last.PARAGRAPH);
        text.lines().forEach(line -> wrapped(line).forEach(out::println));
    }

    @Override
    public void proclaim(String text) {
        begin(Last.BLOCK);
        out.println(ink.gold("★ " + Words.printable(text)));
    }

    @Override
    public void table(Table table) {
        for (TableDrawing part : TableDrawing.parts(table, width)) {
            begin(Last.BLOCK);
            part.headings(line -> out.println(ink.faint(line)));
            part.rows(out::println);
        }
    }

    @Override
    public void sheet(String title, BowlingGame game) {
        begin(Last.BLOCK);
        out.println(Words.printable(title) + ": " + ink.bold(Phrases.outcome(game)));
        SheetDrawing.lines(game).forEach(out::println);
    }

    @Override
    public void duel(String title, DuelLog log) {
        begin(Last.BLOCK);
        wrapped(title + Phrases.opening(log)).forEach(line -> out.println(ink.bold(line)));
        Consumer<String> indented = line -> out.println("  " + line);
        TableDrawing.parts(new Table(List.of("", "", ""), Phrases.blows(log, room(4))), width - 2)
                .forEach(part -> part.rows(indented));
        Cells.wrapped(Words.printable(Phrases.ending(log.result())), width - 2).forEach(indented);
    }

    @Override
    public void bracket(BracketLayout bracket) {
        begin(Last.BLOCK);
        BracketDrawing.lines(bracket).forEach(out::println);
    }

    @Override
    public void bars(List<Bar> bars) {
        begin(Last.BLOCK);
        int labels = bars.stream()
                .mapToInt(bar -> Cells.width(Cells.fitted(bar.label(), 30)))
                .max()
                .orElse(0);
        double longest = bars.stream().mapToDouble(Bar::share).max().orElse(1);
        int notes = bars.stream().mapToInt(bar -> bar.note().length()).max().orElse(0);
        int barWidth = Math.max(1, Math.min(BAR_WIDTH, width - labels - notes - AROUND_A_BAR));
        for (Bar bar : bars) {
            int eighths = longest == 0 ? 0 : (int) Math.round(bar.share() / longest * barWidth * 8);
            String drawn = "█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8);
            out.println(Cells.left(Cells.fitted(bar.label(), 30), labels) + " " + Cells.right(bar.value(), 7) + "  "
                    + ink.cyan(bar.note().isEmpty() ? drawn.stripTrailing() : Cells.left(drawn, barWidth + 2))
                    + ink.faint(bar.note()));
        }
    }

    /** One row a curve, its height in eighths. */
    @Override
    public void chart(Chart chart) {
        begin(Last.BLOCK);
        int labels = chart.curves().stream()
                .mapToInt(curve -> Cells.width(Cells.fitted(curve.name(), 16)))
                .max()
                .orElse(0);
        double top = chart.curves().stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Point::y)
                .max()
                .orElse(1);
        List<Point> points = chart.curves().get(0).points();
        int columns = Math.max(2, Math.min(points.size(), width - labels - 1));
        for (Curve curve : chart.curves()) {
            out.println(Cells.left(Cells.fitted(curve.name(), 16), labels) + " "
                    + ink.cyan(IntStream.range(0, columns)
                            .mapToObj(i -> curve.points().get(i * (points.size() - 1) / (columns - 1)))
                            .map(point -> String.valueOf(HEIGHTS.charAt((int) Math.round(8 * point.y() / top))))
                            .collect(joining())
                            .stripTrailing()));
        }
        String end = Math.round(points.get(points.size() - 1).x()) + " " + chart.xLabel();
        out.println(
                ink.faint(" ".repeat(labels) + " 0" + Cells.centred(chart.yLabel(), columns - 1 - end.length()) + end));
    }

    @Override
    public int room(int onATerminal) {
        return verbose ? Integer.MAX_VALUE / 2 : onATerminal;
    }

    private void begin(Last next) {
        if (last != Last.NOTHING && last != Last.HEADING && (last != Last.PARAGRAPH || next != Last.PARAGRAPH)) {
            out.println();
        }
        last = next;
    }

    private List<String> wrapped(String text) {
        return Cells.wrapped(Words.printable(text), width);
    }
}
