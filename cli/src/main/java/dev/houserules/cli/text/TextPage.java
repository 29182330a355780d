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
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Draws a story on a terminal. Blocks are parted by one blank line; paragraphs in a row are not. */
public final class TextPage implements Page {
    private static final int BAR_WIDTH = 30;
    private static final int LONGEST_CELL = 100;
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
    private Last last = Last.NOTHING;

    public TextPage(PrintWriter out, Ink ink, boolean verbose) {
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
        out.println(ink.bold(ink.cyan(Words.printable(text))));
    }

    @Override
    public void paragraph(String text) {
        begin(Last.PARAGRAPH);
        text.lines().forEach(line -> out.println(Words.printable(line)));
    }

    @Override
    public void proclaim(String text) {
        begin(Last.BLOCK);
        out.println(ink.gold("★ " + Words.printable(text)));
    }

    @Override
    public void table(Table table) {
        begin(Last.BLOCK);
        List<String> lines = aligned(table);
        out.println(ink.faint(lines.get(0)));
        lines.subList(1, lines.size()).forEach(out::println);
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
        out.println(ink.bold(Words.printable(title + Phrases.opening(log))));
        aligned(new Table(List.of("", "", ""), Phrases.blows(log, room(4)))).stream()
                .skip(1)
                .forEach(line -> out.println("  " + line));
        out.println("  " + Words.printable(Phrases.ending(log.result())));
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
        for (Bar bar : bars) {
            int eighths = longest == 0 ? 0 : (int) Math.round(bar.share() / longest * BAR_WIDTH * 8);
            String drawn = "█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8);
            out.println(Cells.left(Cells.fitted(bar.label(), 30), labels) + " " + Cells.right(bar.value(), 7) + "  "
                    + ink.cyan(bar.note().isEmpty() ? drawn.stripTrailing() : Cells.left(drawn, BAR_WIDTH + 2))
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
        for (Curve curve : chart.curves()) {
            out.println(Cells.left(Cells.fitted(curve.name(), 16), labels) + " "
                    + ink.cyan(curve.points().stream()
                            .map(point -> String.valueOf(HEIGHTS.charAt((int) Math.round(8 * point.y() / top))))
                            .collect(joining())
                            .stripTrailing()));
        }
        List<Point> points = chart.curves().get(0).points();
        String end = Math.round(points.get(points.size() - 1).x()) + " " + chart.xLabel();
        out.println(ink.faint(
                " ".repeat(labels) + " 0" + Cells.centred(chart.yLabel(), points.size() - 1 - end.length()) + end));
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

    private static List<String> aligned(Table table) {
        List<List<String>> rows = Stream.concat(Stream.of(table.headings()), table.rows().stream())
                .map(row -> row.stream()
                        .map(cell -> Cells.fitted(cell, LONGEST_CELL))
                        .toList())
                .toList();
        List<StringJoiner> lines =
                Stream.generate(() -> new StringJoiner("  ")).limit(rows.size()).toList();
        for (int column = 0; column < table.headings().size(); column++) {
            int wanted = column;
            int width = rows.stream()
                    .mapToInt(row -> Cells.width(row.get(wanted)))
                    .max()
                    .orElse(0);
            boolean numeric = table.isNumeric(column);
            for (int row = 0; row < rows.size(); row++) {
                lines.get(row)
                        .add(
                                numeric
                                        ? Cells.right(rows.get(row).get(column), width)
                                        : Cells.left(rows.get(row).get(column), width));
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }
}
