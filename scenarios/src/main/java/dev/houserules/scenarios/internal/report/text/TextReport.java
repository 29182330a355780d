package dev.houserules.scenarios.internal.report.text;

import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.report.Summary;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Prints each scenario as it finishes. Failed expectations are results; faults and warnings are diagnostics. */
public final class TextReport {
    /** What is printed of a scenario, besides its problems and warnings. */
    public enum Shown {
        NOTHING,
        NAME_IF_FAILED,
        NAME,
        RESULT,
        WHOLE_RESULT
    }

    /** Where lines go. A failure to write is thrown as an {@link UncheckedIOException}. */
    public record Output(Writer writer, AnsiStyle style) {
        void println(String line) {
            try {
                writer.write(line);
                writer.write(System.lineSeparator());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void flush() {
            try {
                writer.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Output out;
    private final Output diagnostics;
    private final Shown shown;
    private final int width;
    private final Map<String, Integer> faultsShown = new HashMap<>();

    /** What {@code --set} changed in the scenarios that were not drawn. It is said once, above the summary. */
    private final Set<String> overridesNotes = new LinkedHashSet<>();

    private boolean needsBlankLine;
    private int standingAlone;

    public TextReport(Output out, Output diagnostics, Shown shown, int width) {
        this.out = out;
        this.diagnostics = diagnostics;
        this.shown = shown;
        this.width = width;
    }

    public void add(ReportEntry result) {
        AnsiStyle style = out.style();
        boolean isDrawn = (shown == Shown.RESULT || shown == Shown.WHOLE_RESULT)
                && result.result().isPresent();
        if (isDrawn) {
            standingAlone += result.standsAlone() ? 1 : 0;
            TextPage page = new TextPage(out::println, style, width);
            page.title(result.name(), result.standsAlone() ? "" : result.origin());
            result.blocks(shown == Shown.WHOLE_RESULT ? Page.Room.UNLIMITED : Page.Room.TERMINAL)
                    .forEach(page::draw);
            out.println("");
            needsBlankLine = false;
        } else if (shown == Shown.NAME
                || (shown == Shown.NAME_IF_FAILED
                        && (!result.passed() || result.answer().isPresent()))) {
            out.println((result.passed() ? style.green("✓ ") : style.red("✗ "))
                    + Words.printable(result.name())
                    + style.faint("  (" + Words.printable(result.file()) + ")")
                    + result.answer()
                            .map(answer -> "  " + Words.printable(answer))
                            .orElse(""));
            needsBlankLine = true;
        }
        if (!isDrawn) {
            result.overridesNote().ifPresent(overridesNotes::add);
        }
        if (!(isDrawn && result.isHandout())) {
            show(result.warnings(), Faults.MOST_SHOWN, "warning");
        }
        List<Fault> problems = shown == Shown.RESULT ? result.problemsBesideBlocks() : result.problems();
        // The limit is for the file, but each of its scenarios says at least why it is invalid.
        int before = result.isInvalid()
                ? faultsShown.merge(result.file(), problems.size(), Integer::sum) - problems.size()
                : 0;
        show(problems, Math.max(1, Faults.MOST_SHOWN - before), "problem");
        if (result.mayHaveMoreFaults() && before == 0) {
            tell("Only the first " + Faults.MOST_SHOWN + " faults are reported; there may be more.");
        }
        out.flush();
    }

    public void finish(Summary summary, String note) {
        if (standingAlone > 0 && standingAlone == summary.passed() && summary.allPassed() && note.isEmpty()) {
            return;
        }
        if (needsBlankLine) {
            out.println("");
        }
        overridesNotes.forEach(changed -> out.println(Words.printable(changed)));
        out.println((summary.allPassed()
                        ? out.style().green(summary.toString())
                        : out.style().red(summary.toString()))
                + Words.printable(note));
        out.flush();
    }

    private void show(List<Fault> faults, int most, String noun) {
        int count = shown == Shown.WHOLE_RESULT ? faults.size() : Math.min(most, faults.size());
        for (Fault fault : faults.subList(0, count)) {
            boolean isResult = fault.reason().equals(Fault.EXPECTATION) && shown != Shown.NOTHING;
            AnsiStyle style = (isResult ? out : diagnostics).style();
            Consumer<String> print = isResult ? out::println : this::tell;
            print.accept(fault.reason().equals(Fault.WARNING) ? fault.headline() : style.red(fault.headline()));
            fault.excerpt().forEach(print);
            needsBlankLine = true;
        }
        if (count < faults.size()) {
            tell(Phrases.leftOut((long) faults.size() - count, noun));
        }
    }

    /** Flushes both outputs, so that the lines stay in order where the two share a terminal. */
    private void tell(String line) {
        out.flush();
        diagnostics.println(line);
        diagnostics.flush();
    }
}
