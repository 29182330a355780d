package dev.houserules.scenarios;

import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.Correction;
import dev.houserules.scenarios.internal.check.Expectation;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.Loader;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import dev.houserules.scenarios.internal.yaml.UpdatedFile;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file with the actual values written over the expected ones that fail, as {@code scenario run --update} makes
 * it. Blank values and empty {@code expect} blocks are filled too. Every other byte stays as it was. Nothing is saved:
 * write {@link #updatedFile} where you want it.
 */
public final class ExpectationUpdate {
    private final List<Check> changed = new ArrayList<>();
    private final Map<Check, String> kept = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private byte @Nullable [] updated;

    private ExpectationUpdate() {}

    /** Plays every scenario of a file, and works out the update. */
    public static ExpectationUpdate of(Path file) {
        return of(file, scenario -> true);
    }

    /** Works out the update of the chosen scenarios, which may be of the given custom games, and leaves the others alone. */
    public static ExpectationUpdate of(Path file, Predicate<Scenario> chosen, CustomGame<?, ?>... games) {
        ExpectationUpdate update = new ExpectationUpdate();
        List<Document> documents = new ArrayList<>();
        for (LoadedScenario loaded : new Loader(CustomGames.with(games)).load(file)) {
            LoadedScenario scenario = loaded.allowingBlanks();
            if (!scenario.isValid() || chosen.test(new Scenario(scenario, PlaySettings.defaults()))) {
                update.correct(scenario.replay(PlaySettings.defaults())).ifPresent(documents::add);
            }
        }
        try {
            if (update.problems.isEmpty() && !documents.isEmpty()) {
                update.updated = UpdatedFile.of(file, documents);
            }
        } catch (FaultException e) {
            update.problems.add(new Problem(e.fault()));
        }
        if (!update.problems.isEmpty()) {
            update.changed.clear();
            update.kept.clear();
            update.lines.clear();
        }
        return update;
    }

    /** Returns the corrected document; empty if there is nothing to change in it. */
    private Optional<Document> correct(PlayedScenario played) {
        if (played.isInvalid()) {
            played.problems().stream()
                    .filter(fault -> !fault.reason().equals(Fault.EXPECTATION))
                    .map(Problem::new)
                    .forEach(problems::add);
            return Optional.empty();
        }
        Document original = played.scenario().document().orElseThrow();
        Document document = original;
        int before = changed.size();
        for (Comparison failed :
                played.checks().stream().filter(check -> !check.passed()).toList()) {
            Correction correction = Correction.of(failed, original);
            if (correction instanceof Correction.Write write) {
                document = document.with(write.path(), Node.of(write.value()));
                changed.add(new Check(failed));
                lines.add(line(
                        failed,
                        (failed.expected() instanceof Expectation.Blank
                                        ? "filled with "
                                        : Words.shortened(failed.expected().at().written(), 100) + " → ")
                                + Words.shortened(YamlWriter.inline(write.value()), 200)));
            } else if (correction instanceof Correction.Keep keep) {
                kept.put(new Check(failed), keep.why());
                lines.add(line(failed, "not updated, because " + keep.why()));
            }
        }
        return changed.size() == before ? Optional.empty() : Optional.of(document);
    }

    private static String line(Comparison check, String what) {
        return new Fault(
                        check.expected().at(),
                        Fault.EXPECTATION,
                        (check.subject().isEmpty() ? "expect" : check.subject()) + ": " + what)
                .headline();
    }

    /** Returns the bytes of the updated file; empty if there is nothing to change, or there are {@link #problems}. */
    public Optional<byte[]> updatedFile() {
        return Optional.ofNullable(updated).map(byte[]::clone);
    }

    /** Returns each value that was replaced or filled, in the order of play. */
    public List<Check> changed() {
        return Collections.unmodifiableList(changed);
    }

    /** Returns each failure that is never rewritten, and why: a range, an {@code error}, a sampled figure, an alias or a table. */
    public Map<Check, String> kept() {
        return Collections.unmodifiableMap(kept);
    }

    /** Returns what is wrong with the file other than its blanks. If there is anything, the file is not updated. */
    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** Returns a line for each value that was changed, with the old and the new, and for each that was kept. */
    public List<String> lines() {
        return Collections.unmodifiableList(lines);
    }
}
