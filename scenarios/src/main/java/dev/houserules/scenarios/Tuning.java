package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.scenarios.internal.ask.tune.TuningReport;
import dev.houserules.scenarios.internal.run.MovableNumber;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.yaml.Document;
import dev.houserules.scenarios.internal.yaml.UpdatedFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link Scenario#tune} found: the smallest change that meets the targets, or else the nearest that it came. Immutable. */
public final class Tuning {
    /** One number that moved. */
    public static final class Change {
        private final TuningReport.Change change;

        private Change(TuningReport.Change change) {
            this.change = change;
        }

        /** Returns the number's path, with any {@code *} spelt out. */
        public String path() {
            return change.path();
        }

        /** Returns the value before, as a file writes it. */
        public String from() {
            return MovableNumber.text(change.from());
        }

        /** Returns the value after, as {@link Scenario#with} takes it. */
        public String to() {
            return MovableNumber.text(change.to());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Change that && change.equals(that.change);
        }

        @Override
        public int hashCode() {
            return change.hashCode();
        }

        /** Returns text such as {@code species.elf.health: 497 → 470}. */
        @Override
        public String toString() {
            return path() + ": " + from() + " → " + to();
        }
    }

    private final PlayedScenario played;
    private final PlaySettings settings;

    Tuning(PlayedScenario played, PlaySettings settings) {
        this.played = played;
        this.settings = settings;
    }

    /**
     * Returns the bytes of the file that these tunings came from, with the numbers of each that was met. Every other byte is as it
     * was. Values set by {@link Scenario#with} are included. It is empty if there is nothing to change.
     *
     * @throws IllegalArgumentException if they are of several files, or the file has changed since it was read
     */
    public static Optional<byte[]> updatedFile(List<Tuning> tunings) {
        List<Document> documents = tunings.stream()
                .filter(Tuning::isMet)
                .map(tuning -> tuning.played.scenario().document().orElseThrow())
                .toList();
        checkArgument(
                documents.stream().map(Document::source).distinct().count() <= 1, "these tunings are of several files");
        try {
            return documents.stream()
                    .findFirst()
                    .map(first -> UpdatedFile.of(Path.of(first.source().name()), documents))
                    .filter(bytes ->
                            !Arrays.equals(bytes, documents.get(0).source().bytes()));
        } catch (FaultException e) {
            throw new IllegalArgumentException(e.fault().headline(), e);
        }
    }

    /** Returns whether every target is met, by exact odds or by fresh trials. */
    public boolean isMet() {
        return report().filter(TuningReport::isMet).isPresent();
    }

    /** Returns the numbers that moved. */
    public List<Change> changes() {
        return report().map(TuningReport::changes).orElse(List.of()).stream()
                .map(Change::new)
                .toList();
    }

    /** Returns the size of the change: the root of the sum of (change ÷ width of its range)². */
    public double size() {
        return report().map(TuningReport::size).orElse(0.0);
    }

    /** Returns how many times the odds were worked out. */
    public int evaluations() {
        return report().map(TuningReport::evaluations).orElse(0);
    }

    /** Returns how many trials were played in all; 0 if the odds are exact. */
    public long trials() {
        return report().map(TuningReport::trials).orElse(0L);
    }

    /** Returns the scenario with the changes made. */
    public Scenario tuned() {
        return new Scenario(
                report().isEmpty()
                        ? played.scenario()
                        : played.scenario().with(played.scenario().document().orElseThrow()),
                settings);
    }

    /**
     * Returns the odds with the changes made, which a {@link ScenarioReport} writes as {@code scenario tune} does. It has passed if
     * the targets are met, and is invalid if the scenario cannot be tuned.
     */
    public ScenarioResult result() {
        return new ScenarioResult(played);
    }

    private Optional<TuningReport> report() {
        return played.answer().map(TuningReport.class::cast);
    }

    /** Returns whether the targets are met, and the changes. */
    @Override
    public String toString() {
        return report().map(report -> report.summary() + " " + changes()).orElseGet(() -> result().toString());
    }
}
