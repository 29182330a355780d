package dev.houserules.scenarios.internal.report.html;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CrossTable;
import dev.houserules.scenarios.internal.report.HeatMap;
import dev.houserules.scenarios.internal.report.LineChart;
import dev.houserules.scenarios.internal.report.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns blocks into what the template reads: each a map with one key, the name of the section that draws it. */
final class HtmlBlocks {
    /** The style sheet lays out a score sheet of this many frames; any other shares the width equally. */
    private static final int USUAL_FRAMES = 10;

    /** The most colour, in percent, behind which text is still easy to read in both themes. */
    private static final int STRONGEST_SHADE = 48;

    /** The most columns of full cells that fit a printed page. */
    private static final int WIDEST_IN_FULL = 6;

    record Cell(String text, boolean numeric) {}

    record Row(List<Cell> cells) {}

    record Grid(List<Cell> headings, List<Row> rows) {}

    record Sheet(String title, String outcome, boolean unusual, List<Block.Frame> frames) {}

    record Events(String title, String ending, boolean any, List<Block.LogLine> lines) {}

    record SizedBar(String label, long width, String value, String note) {}

    record SizedBars(List<SizedBar> each) {}

    record ShadedCell(String text, int colour, long strength, boolean marked) {}

    record ShadedRow(String label, List<ShadedCell> cells) {}

    record ShadedGrid(HeatMap map, int span, List<ShadedRow> rows) {}

    record CrossCell(String text, String title, int colour, long strength) {}

    record CrossRow(String name, List<CrossCell> cells) {}

    record CrossGrid(boolean brief, String key, List<String> names, List<CrossRow> rows) {}

    private HtmlBlocks() {}

    /** Each is made when the template reaches it. */
    static List<Map<String, Object>> of(List<Block> blocks) {
        return Lists.transform(
                blocks.stream()
                        .filter(block -> !(block instanceof Block.DataRows))
                        .toList(),
                HtmlBlocks::section);
    }

    private static Map<String, Object> section(Block block) {
        if (block instanceof Block.Heading) {
            return Map.of("heading", block);
        } else if (block instanceof Block.Prose) {
            return Map.of("paragraph", block);
        } else if (block instanceof Block.Proclamation) {
            return Map.of("proclamation", block);
        } else if (block instanceof Table table) {
            return Map.of("table", grid(table));
        } else if (block instanceof Block.Tables tables) {
            return Map.of(
                    "tables",
                    Map.of(
                            "each",
                            Lists.transform(tables.each(), HtmlBlocks::grid),
                            "wordy",
                            tables.each().stream().anyMatch(HtmlBlocks::isWordy)));
        } else if (block instanceof Block.Footnotes) {
            return Map.of("footnotes", block);
        } else if (block instanceof Block.ScoreSheet sheet) {
            return Map.of("sheet", sheet(sheet));
        } else if (block instanceof Block.Log log) {
            List<Block.LogLine> lines = log.lines().get();
            return Map.of("log", new Events(log.title(), log.ending(), !lines.isEmpty(), lines));
        } else if (block instanceof Block.Listing) {
            return Map.of("listing", block);
        } else if (block instanceof Block.Bracket bracket) {
            return Map.of("bracket", Svg.bracket(bracket));
        } else if (block instanceof Block.Bars bars) {
            return Map.of("bars", sized(bars.bars()));
        } else if (block instanceof Block.Chart chart) {
            return Map.of("chart", Svg.chart(chart));
        } else if (block instanceof LineChart lines) {
            return Map.of("lineChart", LineChartSvg.of(lines));
        } else if (block instanceof HeatMap map) {
            return Map.of("heatMap", shaded(map));
        } else if (block instanceof CrossTable cross) {
            return Map.of("crossTable", shaded(cross));
        } else if (block instanceof Block.Illustration illustration) {
            return section(illustration.chart().get());
        }
        throw new IllegalArgumentException("the template has no section for " + block);
    }

    /** Three columns of words need more of a page's width than a name and its numbers do. */
    private static boolean isWordy(Table table) {
        return IntStream.range(0, table.headings().size())
                        .filter(column -> !table.isNumeric(column))
                        .count()
                >= 3;
    }

    private static Grid grid(Table table) {
        List<Boolean> numeric = IntStream.range(0, table.headings().size())
                .mapToObj(table::isNumeric)
                .toList();
        Function<List<String>, List<Cell>> cells = row -> IntStream.range(0, row.size())
                .mapToObj(i -> new Cell(row.get(i), numeric.get(i)))
                .toList();
        return new Grid(cells.apply(table.headings()), Lists.transform(table.rows(), row -> new Row(cells.apply(row))));
    }

    private static Sheet sheet(Block.ScoreSheet sheet) {
        List<Block.Frame> frames = Lists.transform(sheet.frames().get(), HtmlBlocks::withEverySlot);
        return new Sheet(sheet.title(), sheet.outcome(), frames.size() != USUAL_FRAMES, frames);
    }

    private static Block.Frame withEverySlot(Block.Frame frame) {
        List<Block.Mark> marks = new ArrayList<>(frame.marks());
        while (marks.size() < frame.slots()) {
            marks.add(new Block.Mark("", false));
        }
        return new Block.Frame(frame.number(), frame.slots(), marks, frame.total());
    }

    private static SizedBars sized(List<Block.Bar> bars) {
        double longest =
                Math.max(1e-9, bars.stream().mapToDouble(Block.Bar::share).max().orElse(1));
        return new SizedBars(Lists.transform(
                bars,
                bar -> new SizedBar(bar.label(), Math.round(100 * bar.share() / longest), bar.value(), bar.note())));
    }

    private static CrossGrid shaded(CrossTable cross) {
        boolean brief = cross.names().size() > WIDEST_IN_FULL;
        Function<CrossTable.Cell, CrossCell> shade = cell -> new CrossCell(
                brief ? cell.brief() : cell.full(),
                cell.full(),
                cell.heat() > 0 ? 1 : 0,
                Math.round(STRONGEST_SHADE * Math.abs(cell.heat())));
        return new CrossGrid(
                brief,
                cross.briefKey(),
                cross.names(),
                IntStream.range(0, cross.names().size())
                        .mapToObj(i -> new CrossRow(
                                cross.names().get(i),
                                Lists.transform(cross.rows().get(i), shade::apply)))
                        .toList());
    }

    private static ShadedGrid shaded(HeatMap map) {
        return new ShadedGrid(
                map,
                map.columns().labels().size(),
                IntStream.range(0, map.cells().size())
                        .mapToObj(i -> new ShadedRow(
                                map.rows().labels().get(i),
                                Lists.transform(
                                        map.cells().get(i),
                                        cell -> new ShadedCell(
                                                cell.text(),
                                                cell.heat() > 0 ? 1 : 0,
                                                Math.round(STRONGEST_SHADE * Math.abs(cell.heat())),
                                                cell.marked()))))
                        .toList());
    }
}
