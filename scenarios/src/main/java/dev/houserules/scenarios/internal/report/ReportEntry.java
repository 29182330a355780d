package dev.houserules.scenarios.internal.report;

import dev.houserules.scenarios.internal.read.Fault;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that a writer knows of one played scenario.
 *
 * @param usesSeed whether the seed can change the result, and so is worth showing
 * @param mayHaveMoreFaults whether reading stopped at the most faults that it keeps
 * @param result what describes the result; empty if nothing was played
 * @param answer what many plays showed, of which the result is one
 * @param moreJson keys that follow the usual ones in the JSON report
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
        Optional<String> answer,
        Map<String, Object> moreJson) {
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

    /** The scenario's own description, then the result's. */
    public List<Block> blocks(Page.Room room) {
        return Page.blocks(room, page -> {
            if (!description.isEmpty()) {
                page.paragraph(description);
            }
            result.ifPresent(played -> played.accept(page));
        });
    }

    /** The game, the seed if it can matter, and the file. */
    public String origin() {
        return game.map(known -> known + (usesSeed ? ", seed " + seed : "") + ", ")
                        .orElse("")
                + file;
    }
}
