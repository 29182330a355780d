package dev.houserules.scenarios.internal.ask.sweep;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.Verdict;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.run.Answer;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.run.play.Workers;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** A scenario played once for each value of one path, or for each pair of values of two. */
public final class SweepResult implements Playthrough, Answer {
    private static final int MOST_SPANS = 6;

    final List<String> paths;
    final List<List<Variation.Value>> axes;
    private final List<SweepRow> rows;

    private SweepResult(List<String> paths, List<List<Variation.Value>> axes, List<SweepRow> rows) {
        this.paths = paths;
        this.axes = axes;
        this.rows = rows;
    }

    /** Plays every row. The last variation changes fastest. */
    public static PlayedScenario play(
            LoadedScenario scenario,
            List<Variation> variations,
            PlaySettings settings,
            BiFunction<LoadedScenario, PlaySettings, PlayedScenario> playing) {
        List<String> paths = variations.stream().map(Variation::path).toList();
        List<List<Variation.Value>> axes = variations.stream()
                .map(variation -> variation.valuesIn(scenario))
                .toList();
        List<List<Variation.Value>> cells = Lists.cartesianProduct(axes);
        PlaySettings each = settings.sharedAmong(cells.size());
        SweepRow[] played = new SweepRow[cells.size()];
        Workers.run(
                cells.size(),
                settings,
                () -> played,
                (all, i) -> all[i] = new SweepRow(
                        paths, cells.get(i), () -> playing.apply(changed(scenario, paths, cells.get(i)), each)));
        SweepResult sweep = new SweepResult(paths, axes, List.of(played));
        return sweep.isRefusedWhateverTheValue()
                ? played[0].played()
                : new PlayedScenario(
                        scenario,
                        played[0].entry.seed(),
                        Optional.of(sweep),
                        sweep.verdict(scenario),
                        Optional.of(sweep));
    }

    private static LoadedScenario changed(LoadedScenario scenario, List<String> paths, List<Variation.Value> values) {
        LoadedScenario changed = scenario;
        for (int i = 0; i < paths.size(); i++) {
            changed = changed.with(paths.get(i), values.get(i).yaml());
        }
        return changed;
    }

    /** A wrong path or a broken file is then reported once, rather than as a table of the same fault. */
    private boolean isRefusedWhateverTheValue() {
        return rows.size() > 1
                && rows.stream().allMatch(row -> row.entry.isInvalid() && row.mainFigures.isEmpty())
                && rows.stream()
                                .map(row -> Lists.transform(row.entry.problems(), Fault::headline))
                                .distinct()
                                .count()
                        == 1;
    }

    private Verdict verdict(LoadedScenario scenario) {
        List<Fault> problems = rows.stream()
                .flatMap(row -> row.entry.problems().stream()
                        .map(fault -> new Fault(
                                fault.at(), fault.reason(), fault.text() + " (with " + row.entry.setting() + ")")))
                .toList();
        Map<String, Fault> warnings = new LinkedHashMap<>();
        rows.forEach(row -> row.warnings.forEach(warning -> warnings.putIfAbsent(warning.headline(), warning)));
        // Those of the unchanged scenario are reported with it.
        scenario.warnings().forEach(warning -> warnings.remove(warning.headline()));
        return new Verdict(
                new AllChecks(),
                problems,
                List.copyOf(warnings.values()),
                rows.stream().anyMatch(row -> row.entry.isInvalid()));
    }

    /** The checks of every row. It is a view, since a check holds on to its whole result. */
    private final class AllChecks extends AbstractList<Comparison> {
        private final int size =
                rows.stream().mapToInt(row -> row.entry.checks()).sum();

        @Override
        public Comparison get(int index) {
            int left = Objects.checkIndex(index, size);
            int row = 0;
            while (left >= rows.get(row).entry.checks()) {
                left -= rows.get(row++).entry.checks();
            }
            return rows.get(row).played().checks().get(left);
        }

        @Override
        public int size() {
            return size;
        }
    }

    public List<SweepRow> played() {
        return rows;
    }

    @Override
    public List<ReportEntry> rows() {
        return rows.stream().map(row -> row.entry).toList();
    }

    /** Only its rows have facts. */
    @Override
    public Fact<?> facts() {
        return new Fact<>(Facts.<SweepResult>of("a sweep"), this);
    }

    @Override
    public Map<String, Object> json() {
        return Map.of();
    }

    @Override
    public void describe(Page page) {
        new SweepReport(this, page).describe();
    }

    @Override
    public String summary() {
        String all = Phrases.count(rows.size(), axes.size() == 1 ? "value" : "cell");
        if (rows.stream().allMatch(row -> row.entry.checks() == 0)) {
            long invalid = rows.stream().filter(row -> row.entry.isInvalid()).count();
            return "Tried " + all + (invalid > 0 ? ", " + Words.grouped(invalid) + " of them invalid" : "")
                    + ". There is no expectation to check.";
        }
        long passed = rows.stream().filter(row -> row.entry.passed()).count();
        List<String> spans = axes.size() == 1 && passed < rows.size() ? passingSpans() : List.of();
        return "The expectations hold for " + (passed == 0 ? "none" : Words.grouped(passed)) + " of " + all
                + (spans.isEmpty() || spans.size() > MOST_SPANS ? "" : ": " + String.join(", ", spans)) + ".";
    }

    /** The values that pass. Three or more numbers in a row are given by their ends, as in "900 to 950". */
    private List<String> passingSpans() {
        List<Variation.Value> values = axes.get(0);
        List<String> spans = new ArrayList<>();
        int from = 0;
        while (from < rows.size()) {
            int end = from;
            while (end < rows.size() && rows.get(end).entry.passed()) {
                end++;
            }
            List<Variation.Value> span = values.subList(from, end);
            if (span.size() > 2
                    && span.stream().allMatch(value -> value.position().isPresent())) {
                spans.add(span.get(0).yaml() + " to " + values.get(end - 1).yaml());
            } else {
                span.forEach(value -> spans.add(value.yaml()));
            }
            from = end + 1;
        }
        return spans;
    }
}
