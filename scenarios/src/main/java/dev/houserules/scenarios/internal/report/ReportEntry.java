package dev.houserules.scenarios.internal.report;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a writer knows of one played scenario.
 *
 * @param usesSeed whether the seed can change the result, and so is worth showing
 * @param mayHaveMoreFaults whether reading stopped at the most faults that it keeps
 * @param result what describes the result; empty if nothing was played
 * @param isHandout whether the result is for people who never see the file, so that its warnings are footnotes
 * @param answer what many plays showed, of which the result is one
 * @param moreJson keys that follow the usual ones in the JSON report
 * @param overrides the paths and values that {@code --set} changed
 * @param set the paths and values that make it one row of a sweep; otherwise empty
 * @param rows the plays that it sums up, if it is a sweep
 */
public record ReportEntry(
        String name,
        String description,
        String file,
        int line,
        Optional<String> game,
        long seed,
        boolean usesSeed,
        List<String> tags,
        Status status,
        int checks,
        Supplier<Map<String, @Nullable Object>> facts,
        List<Fault> problems,
        boolean mayHaveMoreFaults,
        List<Fault> warnings,
        Optional<Consumer<Page>> result,
        boolean isHandout,
        Optional<String> answer,
        Map<String, Object> moreJson,
        Map<String, String> overrides,
        Map<String, Object> set,
        List<ReportEntry> rows) {
    private static final int MOST_FOOTNOTES = 10;

    public enum Status {
        PASSED,
        FAILED,
        INVALID
    }

    public boolean passed() {
        return status == Status.PASSED;
    }

    public boolean isInvalid() {
        return status == Status.INVALID;
    }

    /** What {@code --set} changed, the scenario's own description, then the result's. An invalid scenario proclaims no winner. */
    public List<Block> blocks(Page.Room room) {
        List<Block> blocks = Page.blocks(room, page -> {
            overridesNote().ifPresent(page::paragraph);
            if (!description.isEmpty()) {
                page.paragraph(description);
            }
            result.ifPresent(played -> played.accept(page));
            if (isHandout && !warnings.isEmpty()) {
                page.some(
                        warnings,
                        MOST_FOOTNOTES,
                        "note",
                        shown -> page.add(new Block.Footnotes(Lists.transform(shown, ReportEntry::footnote))));
            }
        });
        return isInvalid()
                ? blocks.stream()
                        .filter(block -> !(block instanceof Block.Proclamation))
                        .toList()
                : blocks;
    }

    private static String footnote(Fault warning) {
        String file = warning.file();
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1) + ", "
                + (warning.at().source().sheet().isPresent()
                        ? warning.message()
                        : "line " + warning.line() + ": " + warning.text())
                + ".";
    }

    /** Whether it is a handout with no verdict to give, so that a report leaves out its origin and the summary. */
    public boolean standsAlone() {
        return isHandout && checks == 0 && passed();
    }

    /** The game, the seed if it can matter, and the file. */
    public String origin() {
        return game.map(known -> known + (usesSeed ? ", seed " + seed : "") + ", ")
                        .orElse("")
                + file;
    }

    /** Each sweep's rows in its place, for the formats and counts in which a row is a scenario. */
    public static List<ReportEntry> eachPlay(List<ReportEntry> entries) {
        return entries.stream()
                .flatMap(entry -> entry.rows.isEmpty() ? Stream.of(entry) : entry.rows.stream())
                .toList();
    }

    /** This entry as a row of a sweep. It does not hold the result, but asks for it when the facts or the blocks are wanted. */
    public ReportEntry asRow(Map<String, Object> values, Supplier<ReportEntry> whole) {
        return new ReportEntry(
                name,
                description,
                file,
                line,
                game,
                seed,
                usesSeed,
                tags,
                status,
                checks,
                () -> whole.get().facts.get(),
                problems,
                mayHaveMoreFaults,
                warnings,
                result.map(held -> page -> whole.get().result.orElseThrow().accept(page)),
                isHandout,
                answer,
                ImmutableMap.<String, Object>builder()
                        .putAll(moreJson)
                        .put("set", values)
                        .buildOrThrow(),
                overrides,
                values,
                List.of());
    }

    /** Such as {@code species.elf.health=470}; empty unless it is a row of a sweep. */
    public String setting() {
        return Joiner.on(", ").withKeyValueSeparator('=').join(set);
    }

    /** Such as {@code species.elf.health=470}; empty if the scenario is as its file has it. */
    String overridden() {
        return Joiner.on(", ").withKeyValueSeparator('=').join(overrides);
    }

    /** The line that keeps a what-if from being taken for the file's own result. */
    public Optional<String> overridesNote() {
        return overrides.isEmpty() ? Optional.empty() : Optional.of("Changed by --set: " + overridden());
    }

    /** The problems to list beside its blocks. A sweep's table already marks each expectation that failed. */
    public List<Fault> problemsBesideBlocks() {
        return rows.isEmpty()
                ? problems
                : problems.stream()
                        .filter(fault -> !fault.reason().equals(Fault.EXPECTATION))
                        .toList();
    }
}
