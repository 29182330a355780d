package dev.houserules.cli.html;

import com.google.common.collect.Lists;
import dev.houserules.bowling.Ball;
import dev.houserules.bowling.BowlingFrame;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.cli.report.BracketLayout;
import dev.houserules.cli.report.Page;
import dev.houserules.cli.report.Phrases;
import dev.houserules.cli.report.Table;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.middleearth.DuelLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Collects a story as the template's blocks: each a map with one key, its kind. */
final class HtmlPage implements Page {
    private final List<Map<String, Object>> blocks = new ArrayList<>();
    private final boolean verbose;

    HtmlPage(boolean verbose) {
        this.verbose = verbose;
    }

    List<Map<String, Object>> blocks() {
        return blocks;
    }

    @Override
    public void heading(String text) {
        add("heading", "text", text);
    }

    @Override
    public void paragraph(String text) {
        add("paragraph", "text", text);
    }

    @Override
    public void proclaim(String text) {
        add("proclamation", "text", text);
    }

    @Override
    public void table(Table table) {
        List<Boolean> numeric = IntStream.range(0, table.headings().size())
                .mapToObj(table::isNumeric)
                .toList();
        Function<List<String>, Object> cells = row -> IntStream.range(0, row.size())
                .mapToObj(i -> Schemas.of("text", row.get(i), "numeric", numeric.get(i)))
                .toList();
        add(
                "table",
                "headings",
                cells.apply(table.headings()),
                "rows",
                Lists.transform(table.rows(), row -> Schemas.of("cells", cells.apply(row))));
    }

    @Override
    public void sheet(String title, BowlingGame game) {
        List<BowlingFrame> frames = game.frames();
        List<Object> boxes = new ArrayList<>();
        for (int number = 1; number <= 10; number++) {
            List<Ball> balls = number <= frames.size() ? frames.get(number - 1).balls() : List.of();
            OptionalInt total = number <= frames.size() ? frames.get(number - 1).total() : OptionalInt.empty();
            List<Map<String, Object>> marks = IntStream.range(
                            0,
                            number == 10
                                    ? game.rules().ballsInTenth()
                                    : game.rules().ballsPerFrame())
                    .mapToObj(i -> Schemas.of(
                            "mark",
                            i < balls.size() ? balls.get(i).mark().replaceAll("[\\[\\]()]", "") : "",
                            "split",
                            i < balls.size() && balls.get(i).isSplit()))
                    .toList();
            boxes.add(Schemas.of("number", number, "marks", marks, "total", total.isPresent() ? total.getAsInt() : ""));
        }
        add("sheet", "text", title, "outcome", Phrases.outcome(game), "frames", boxes);
    }

    @Override
    public void duel(String title, DuelLog log) {
        add(
                "duel",
                "text",
                title + Phrases.opening(log),
                "ending",
                Phrases.ending(log.result()),
                "fought",
                !log.result().isStalemate(),
                "blows",
                Phrases.blows(log, room(4)).stream()
                        .map(row -> Schemas.of("number", row.get(0), "what", row.get(1), "left", row.get(2)))
                        .toList());
        if (!log.result().isStalemate()) {
            chart(new Chart(
                    "blow",
                    "health",
                    List.of(
                            new Curve(
                                    log.duel().first().name(),
                                    log.curve().stream()
                                            .map(point -> new Point(point.blow(), point.first()))
                                            .toList()),
                            new Curve(
                                    log.duel().second().name(),
                                    log.curve().stream()
                                            .map(point -> new Point(point.blow(), point.second()))
                                            .toList()))));
        }
    }

    @Override
    public void bracket(BracketLayout bracket) {
        blocks.add(Map.of("bracket", Svg.bracket(bracket)));
    }

    @Override
    public void bars(List<Bar> bars) {
        double longest =
                Math.max(1e-9, bars.stream().mapToDouble(Bar::share).max().orElse(1));
        add(
                "bars",
                "each",
                bars.stream()
                        .map(bar -> Schemas.of(
                                "text",
                                bar.label(),
                                "width",
                                Math.round(100 * bar.share() / longest),
                                "value",
                                bar.value(),
                                "note",
                                bar.note()))
                        .toList());
    }

    @Override
    public void chart(Chart chart) {
        blocks.add(Map.of("chart", Svg.chart(chart)));
    }

    @Override
    public void illustration(Chart chart) {
        chart(chart);
    }

    @Override
    public int room(int onATerminal) {
        return verbose ? Integer.MAX_VALUE / 2 : 10 * onATerminal;
    }

    private void add(String kind, Object... pairs) {
        blocks.add(Map.of(kind, Schemas.of(pairs)));
    }
}
