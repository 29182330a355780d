package dev.houserules.cli.text;

import dev.houserules.cli.io.Ink;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.report.Phrases;
import dev.houserules.cli.report.Story;
import dev.houserules.cli.report.Summary;
import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Words;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Prints each scenario as it finishes. Failed expectations are results; faults and warnings are diagnostics. */
public final class TextReport {
    public enum Detail {
        /** Standard output is another format's. */
        DIAGNOSTICS,
        FAILURES,
        A_LINE_EACH,
        STORIES,
        EVERYTHING;

        /** Stories for a few scenarios of one file, a line each for more, and just the failures for very many. */
        public static Detail suiting(List<LoadedScenario> scenarios) {
            if (scenarios.size() <= 4
                    && scenarios.stream()
                            .allMatch(scenario ->
                                    scenario.file().equals(scenarios.get(0).file()))) {
                return STORIES;
            }
            return scenarios.size() <= 60 ? A_LINE_EACH : FAILURES;
        }
    }

    private final Streams streams;
    private final Detail detail;
    private final int width;
    private final Map<String, Integer> faultsShown = new HashMap<>();
    private boolean printed;

    public TextReport(Streams streams, Detail detail) {
        this.streams = streams;
        this.detail = detail;
        width = TerminalWidth.of(streams);
    }

    public void add(PlayedScenario result) {
        PrintWriter out = streams.out();
        Ink ink = streams.outInk();
        if ((detail == Detail.STORIES || detail == Detail.EVERYTHING)
                && result.playback().isPresent()) {
            TextPage page = new TextPage(out, ink, detail == Detail.EVERYTHING, width);
            page.title(result.scenario().name(), Story.origin(result));
            Story.tell(result, page);
            out.println();
            printed = false;
        } else if (detail == Detail.A_LINE_EACH || (detail == Detail.FAILURES && !result.passed())) {
            out.println((result.passed() ? ink.green("✓ ") : ink.red("✗ "))
                    + Words.printable(result.scenario().name())
                    + ink.faint("  (" + Words.printable(result.scenario().file()) + ")"));
            printed = true;
        }
        show(result.warnings(), Faults.MOST_SHOWN, "warning");
        List<Fault> problems = result.problems();
        // The limit is for the file, but each of its scenarios says at least why it is invalid.
        int before = result.isInvalid()
                ? faultsShown.merge(result.scenario().file(), problems.size(), Integer::sum) - problems.size()
                : 0;
        show(problems, Math.max(1, Faults.MOST_SHOWN - before), "problem");
        if (!result.scenario().isValid() && problems.size() == Faults.MOST_SHOWN && before == 0) {
            streams.tell("Only the first " + Faults.MOST_SHOWN + " faults are reported; there may be more.");
        }
        out.flush();
    }

    public void finish(Summary summary, String note) {
        Ink ink = streams.outInk();
        streams.out()
                .println((printed ? "\n" : "")
                        + (summary.exitStatus() == 0 ? ink.green(summary.toString()) : ink.red(summary.toString()))
                        + note);
    }

    private void show(List<Fault> faults, int most, String noun) {
        int shown = detail == Detail.EVERYTHING ? faults.size() : Math.min(most, faults.size());
        for (Fault fault : faults.subList(0, shown)) {
            boolean isResult = fault.reason().equals(Fault.EXPECTATION) && detail != Detail.DIAGNOSTICS;
            Ink ink = isResult ? streams.outInk() : streams.errInk();
            Consumer<String> print = isResult ? streams.out()::println : streams::tell;
            print.accept(fault.reason().equals(Fault.WARNING) ? fault.headline() : ink.red(fault.headline()));
            fault.excerpt().forEach(print);
            printed = true;
        }
        if (shown < faults.size()) {
            streams.tell(
                    "… and " + Phrases.count((long) faults.size() - shown, "more " + noun) + "; --verbose shows them.");
        }
    }
}
