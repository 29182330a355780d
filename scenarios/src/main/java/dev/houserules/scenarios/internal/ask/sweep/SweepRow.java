package dev.houserules.scenarios.internal.ask.sweep;

import dev.houserules.scenarios.internal.ask.figures.Figure;
import dev.houserules.scenarios.internal.ask.figures.Figures;
import dev.houserules.scenarios.internal.ask.seeds.SeedSearch;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.NumberExpectation;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.ReportEntries;
import dev.houserules.scenarios.internal.source.Fault;
import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One play of a sweep. It keeps what the table needs. The whole result may be dropped when memory is short, and is then played
 * again for whoever asks, which gives the same result.
 */
public final class SweepRow {
    /** Far more than a table can show. */
    private static final int MOST_FIGURES = 200;

    /**
     * A figure that an {@code expect} names.
     *
     * @param min the least that passes, or negative infinity
     * @param max the most that passes, or positive infinity
     */
    record Target(Figure figure, boolean passed, boolean inDoubt, double min, double max) {}

    final List<Variation.Value> values;
    final ReportEntry entry;
    final List<Figure> mainFigures;
    final Map<List<Object>, Target> targets = new LinkedHashMap<>();
    /** Without those about a single check, which the table marks instead. */
    final List<Fault> warnings;

    private final Supplier<PlayedScenario> playing;
    private final Map<List<Object>, Figure> figures = new HashMap<>();
    private volatile SoftReference<PlayedScenario> kept;

    SweepRow(List<String> paths, List<Variation.Value> values, Supplier<PlayedScenario> playing) {
        PlayedScenario played = playing.get();
        this.values = values;
        this.playing = playing;
        kept = new SoftReference<>(played);
        Map<String, Object> set = new LinkedHashMap<>();
        for (int i = 0; i < paths.size(); i++) {
            set.put(paths.get(i), values.get(i).plain());
        }
        entry = ReportEntries.of(played).asRow(Collections.unmodifiableMap(set), () -> ReportEntries.of(played()));
        warnings = played.warnings().stream()
                .filter(Predicate.not(Set.copyOf(played.verdict().warnings())::contains))
                .toList();
        Optional<SeedSearch.SeedCount> seeds = played.answer(SeedSearch.SeedCount.class);
        if (seeds.isPresent()) {
            // The facts are those of a different seed in each row, so they cannot be compared.
            mainFigures = List.of(
                    count("seeds tried", (long) seeds.get().tried()),
                    count("seeds failed", (long) seeds.get().failed()),
                    count("seed told", String.valueOf(played.seed())));
        } else {
            mainFigures = played.result()
                    .map(result -> Figures.main(result.facts(), MOST_FIGURES))
                    .orElse(List.of());
            played.result().ifPresent(result -> keepTargets(result.facts(), played.checks()));
        }
        mainFigures.forEach(figure -> figures.put(figure.name().path(), figure));
        targets.forEach((path, target) -> figures.put(path, target.figure));
    }

    /** The whole result. */
    public PlayedScenario played() {
        PlayedScenario played = kept.get();
        if (played == null) {
            played = playing.get();
            kept = new SoftReference<>(played);
        }
        return played;
    }

    /** Each varied path, and its value in this row. */
    public Map<String, Object> set() {
        return entry.set();
    }

    Optional<Figure> figure(Figure.Name name) {
        return Optional.ofNullable(figures.get(name.path()));
    }

    private static Figure count(String name, Object value) {
        return new Figure(Figure.Name.ROOT.key(name), value, false, Optional.empty());
    }

    private void keepTargets(Fact<?> facts, List<Comparison> checks) {
        Stream.concat(
                        checks.stream().limit(MOST_FIGURES),
                        checks.stream().filter(check -> !check.passed()).limit(MOST_FIGURES))
                .forEach(check -> {
                    Figure figure = Figures.at(facts, check.path());
                    Optional<NumberExpectation> range = Optional.of(check.expected())
                            .filter(NumberExpectation.class::isInstance)
                            .map(NumberExpectation.class::cast);
                    targets.merge(
                            figure.name().path(),
                            new Target(
                                    figure,
                                    check.passed(),
                                    check.passed() && !check.isConfirmed(),
                                    range.map(NumberExpectation::min).orElse(Double.NEGATIVE_INFINITY),
                                    range.map(NumberExpectation::max).orElse(Double.POSITIVE_INFINITY)),
                            (first, next) -> first.passed ? next : first);
                });
    }
}
