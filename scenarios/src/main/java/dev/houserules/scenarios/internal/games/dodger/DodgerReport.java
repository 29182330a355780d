package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Pace;
import dev.houserules.dodger.Playfield;
import dev.houserules.dodger.Spike;
import dev.houserules.dodger.Survival;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Levels and runs, and what a difficulty does to each pilot. */
final class DodgerReport {
    private static final int CURVE_POINTS = 60;

    private DodgerReport() {}

    static void describe(DodgerResult play, Page page) {
        if (!play.levels().isEmpty()) {
            page.heading("Levels");
            levels(play.levels(), page);
        }
        if (!play.runs().isEmpty()) {
            page.heading("Runs");
            page.some(
                    play.runs(),
                    30,
                    "run",
                    shown -> page.add(Table.of(
                            shown, DodgerReport::row, "Run", "Seconds", "Score", "Level", "Dodged", "Sky", "End")));
        }
        play.odds().ifPresent(odds -> describe(odds, page));
    }

    private static List<?> row(RunResult run) {
        String name = run.name().orElse("run " + run.number());
        return run.flight()
                .<List<?>>map(flight -> List.of(
                        name,
                        Phrases.decimal((double) flight.ticks() / Playfield.TICKS_PER_SECOND, 1),
                        flight.score(),
                        flight.level(),
                        flight.dodged(),
                        flight.isNight() ? "night" : "day",
                        flight.hasCrashed() ? "crashed" : "still flying"))
                .orElseGet(() -> List.of(
                        name,
                        "",
                        "",
                        "",
                        "",
                        "",
                        "refused: " + run.refusal().orElseThrow().reason()));
    }

    private static void levels(List<DodgerResult.LevelResult> levels, Page page) {
        page.some(
                levels,
                30,
                "level",
                shown -> page.add(Table.of(
                        shown,
                        level -> List.of(
                                level.level(),
                                level.pace().spawnMs(),
                                level.pace().minSpeed(),
                                level.pace().maxSpeed(),
                                Phrases.decimal(level.pace().missilesOnScreen(), 1),
                                level.pace().warningMs()),
                        "Level",
                        "Interval ms",
                        "Slowest",
                        "Fastest",
                        "On screen",
                        "Warning ms")));
    }

    static void describe(DodgerOdds odds, Page page) {
        int last = Math.min(
                Survival.LAST_LEVEL,
                Math.max(
                        5,
                        odds.pilots().stream()
                                .mapToInt(pilot -> pilot.level(98))
                                .max()
                                .orElseThrow()));
        List<DodgerResult.LevelResult> levels = IntStream.rangeClosed(
                        1, Math.min(last, odds.difficulty().maxLevel()))
                .mapToObj(level ->
                        new DodgerResult.LevelResult(level, odds.difficulty().at(level)))
                .toList();
        page.heading("The curve, as far as the pilots get");
        page.add(new Block.Illustration(() -> new Block.Chart(
                "level",
                "ms",
                List.of(
                        curve("between missiles", levels, Pace::spawnMs),
                        curve("shortest warning", levels, Pace::warningMs)))));
        page.add(new Block.Illustration(() -> new Block.Chart(
                "level",
                "px a tick",
                List.of(curve("fastest", levels, Pace::maxSpeed), curve("slowest", levels, Pace::minSpeed)))));
        levels(levels, page);
        survival(odds, page);
        byLevel(
                odds,
                last,
                "Chance of dying in a level",
                (pilot, level) ->
                        Chances.percent(pilot.dying(level).orElseThrow().doubleValue(), 1),
                page);
        byLevel(
                odds,
                last,
                "Median second at which a level starts",
                (pilot, level) ->
                        Phrases.decimal(pilot.levelStart(level).orElseThrow().doubleValue(), 1),
                page);
        page.heading("Worth a look");
        List<String> notes = notes(odds);
        page.some(
                notes.isEmpty() ? List.of("No spikes, and every level gives every pilot time to react.") : notes,
                12,
                "note",
                shown -> shown.forEach(page::paragraph));
    }

    private static void byLevel(
            DodgerOdds odds, int last, String title, BiFunction<PilotOdds, Integer, String> figure, Page page) {
        int enough = Math.min(Survival.ENOUGH_RUNS, odds.trials());
        List<Integer> levels = IntStream.rangeClosed(1, last)
                .filter(level -> odds.pilots().stream()
                        .anyMatch(pilot -> pilot.survival().reaching(level) >= enough))
                .boxed()
                .toList();
        Function<Integer, List<?>> row = level -> byPilot(
                odds,
                level.toString(),
                pilot -> pilot.survival().reaching(level) < enough ? "" : figure.apply(pilot, level));
        page.heading(title + ", where " + Phrases.count(enough, "run") + " or more reached it");
        page.some(
                levels,
                30,
                "level",
                shown -> page.add(Table.of(
                        shown,
                        row,
                        byPilot(odds, "Level", pilot -> pilot.pilot().name()))));
    }

    private static List<String> byPilot(DodgerOdds odds, String first, Function<PilotOdds, String> cell) {
        return Stream.concat(Stream.of(first), odds.pilots().stream().map(cell)).toList();
    }

    private static void survival(DodgerOdds odds, Page page) {
        page.heading(
                "Survival, over " + Phrases.count(odds.trials(), "run") + " a pilot (pilots are models, not people)");
        page.paragraph(odds.shields() ? "Shields were on." : "Shields were off.");
        double longest = odds.pilots().stream()
                .mapToDouble(pilot -> pilot.seconds(99).doubleValue())
                .max()
                .orElseThrow();
        page.add(new Block.Chart(
                "seconds",
                "% still flying",
                odds.pilots().stream()
                        .map(pilot -> new Block.Curve(
                                pilot.pilot().name(),
                                IntStream.rangeClosed(0, CURVE_POINTS)
                                        .mapToObj(i -> new Block.Point(
                                                longest * i / CURVE_POINTS,
                                                100 * pilot.lasting(longest * i / CURVE_POINTS)))
                                        .toList()))
                        .toList()));
        page.add(Table.of(
                odds.pilots(),
                pilot -> List.of(
                        pilot.pilot().name(),
                        seconds(pilot, 10),
                        seconds(pilot, 50),
                        seconds(pilot, 90),
                        pilot.survival().score(50),
                        pilot.level(50),
                        pilot.survival().capped() == 0 ? "" : pilot.survival().capped()),
                "Pilot",
                "p10 s",
                "Median s",
                "p90 s",
                "Median score",
                "Median level",
                "Lasted the hour"));
        List<String> margins = odds.pilots().stream()
                .flatMap(pilot -> pilot
                        .medianMargin()
                        .map(margin -> pilot.pilot().name() + " ±" + Phrases.decimal(margin.doubleValue(), 2) + " s")
                        .stream())
                .toList();
        if (!margins.isEmpty()) {
            page.paragraph("Margin of each median, at 95%: " + String.join(", ", margins) + ".");
        }
    }

    private static String seconds(PilotOdds pilot, int percentile) {
        return Phrases.decimal(pilot.seconds(percentile).doubleValue(), 1);
    }

    private static Block.Curve curve(String name, List<DodgerResult.LevelResult> levels, ToIntFunction<Pace> value) {
        return new Block.Curve(
                name,
                levels.stream()
                        .map(level -> new Block.Point(level.level(), value.applyAsInt(level.pace())))
                        .toList());
    }

    private static List<String> notes(DodgerOdds odds) {
        Difficulty difficulty = odds.difficulty();
        List<String> notes = new ArrayList<>();
        odds.spikes().forEach(spike -> notes.add("A spike at level " + spike.level() + ": " + explain(spike) + "."));
        for (PilotOdds pilot : odds.pilots()) {
            pilot.pilot().reflexes().ifPresent(reflexes -> {
                int[] blind = IntStream.rangeClosed(1, difficulty.maxLevel())
                        .filter(level -> difficulty.at(level).warningMs() < reflexes.reactionMs())
                        .toArray();
                if (blind.length > 0) {
                    notes.add((blind.length == difficulty.maxLevel() - blind[0] + 1
                                    ? "From level " + blind[0]
                                    : "At " + Phrases.count(blind.length, "level") + ", first level " + blind[0])
                            + ", the warning (" + difficulty.at(blind[0]).warningMs()
                            + " ms) is shorter than the reaction of "
                            + pilot.pilot().name() + " (" + reflexes.reactionMs() + " ms).");
                }
            });
        }
        return notes;
    }

    private static String explain(Spike spike) {
        if (spike instanceof Spike.Interval interval) {
            return "the interval drops from " + interval.fromMs() + " to " + interval.toMs() + " ms";
        }
        if (spike instanceof Spike.Speed speed) {
            return "the top speed jumps from " + speed.from() + " to " + speed.to();
        }
        Spike.Danger danger = (Spike.Danger) spike;
        return "the chance of " + danger.pilot() + " dying goes from "
                + Chances.percent(Estimate.offTheEnds(danger.from()), 0) + " to "
                + Chances.percent(Estimate.offTheEnds(danger.to()), 0);
    }
}
