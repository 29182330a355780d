package dev.houserules.scenarios.internal.table.workbook;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses among a workbook's sheets, and reads each once. It names no class of the library, which may be absent. */
public final class Workbook {
    private static final int MOST_LISTED = 20;

    private final SourceText file;
    private final Map<String, SourceText> read = new HashMap<>();
    private @Nullable SheetReader reader;

    public Workbook(SourceText file) {
        this.file = file;
    }

    /** The sheet that is named, or else the only one that is not hidden or empty. Empty after a fault. */
    public synchronized Optional<SourceText> sheet(Node.Scalar fileName, Optional<Node.Scalar> name, Faults faults) {
        String cannot = "cannot read " + fileName.shown() + ": ";
        try {
            if (reader == null) {
                reader = new SheetReader(file);
            }
            SheetReader sheets = reader;
            Optional<String> chosen =
                    name.isPresent() ? named(name.get(), sheets.names(), faults) : only(fileName, sheets, faults);
            return chosen.map(sheet -> read.computeIfAbsent(sheet, sheets::read));
        } catch (NoClassDefFoundError absent) {
            return faults.refuse(
                    fileName,
                    Fault.UNREADABLE,
                    cannot + "a workbook needs the library org.dhatim:fastexcel-reader;"
                            + " add it to your project, or save the sheet as CSV");
        } catch (Refusal e) {
            return faults.refuse(fileName, e.reason, cannot + e.getMessage());
        } catch (IOException | UncheckedIOException e) {
            return faults.refuse(
                    fileName,
                    Fault.UNREADABLE,
                    cannot + "it is damaged, or is not an .xlsx workbook;"
                            + " open it in a spreadsheet and save it again, as .xlsx or as CSV");
        }
    }

    private static Optional<String> named(Node.Scalar name, List<String> names, Faults faults) {
        if (names.contains(name.text())) {
            return Optional.of(name.text());
        }
        List<String> alike = names.stream()
                .filter(each -> Words.composed(each).strip().equalsIgnoreCase(Words.composed(name.text())))
                .toList();
        return alike.size() == 1
                ? Optional.of(alike.get(0))
                : faults.refuse(
                        name,
                        Fault.UNKNOWN_NAME,
                        "the workbook has no sheet " + name.shown() + "; it has " + listed(names));
    }

    private static Optional<String> only(Node.Scalar fileName, SheetReader sheets, Faults faults) {
        List<String> filled = sheets.shownAndFilled();
        if (filled.size() == 1) {
            return Optional.of(filled.get(0));
        }
        return faults.refuse(
                fileName,
                Fault.MISSING_KEY,
                filled.isEmpty()
                        ? "every sheet of " + fileName.shown() + " is empty or hidden: " + listed(sheets.names())
                                + "; a hidden one is read if a scenario names it with `sheet`"
                        : fileName.shown() + " has several sheets: " + listed(filled)
                                + "; say which in a scenario, as in "
                                + YamlWriter.inline(ImmutableMap.of("file", fileName.text(), "sheet", filled.get(0))));
    }

    private static String listed(List<String> names) {
        return names.stream().limit(MOST_LISTED).map(Words::quote).collect(Collectors.joining(", "))
                + (names.size() > MOST_LISTED ? ", …" : "");
    }
}
