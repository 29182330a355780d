package dev.houserules.scenarios.internal.run.plan;

import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.table.workbook.Workbook;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The planning of one scenario: its faults, its names and expectations, and the files beside it that it names. */
public final class ReadContext {
    private final Faults faults = new Faults();
    private final List<Path> files = new ArrayList<>();
    private final Set<SourceText> encodingChecked = new HashSet<>();
    private final Path origin;
    private final Scope scope;

    /** Shared with every changed copy of the scenario, so that they all see the same files. */
    private final Map<Path, SourceText> opened;

    /** What has been made of those files, shared in the same way. */
    private final Map<SourceText, Object> parsed;

    /** The origin is the scenario's file, or any name in the folder that it should read from. */
    public ReadContext(Path origin) {
        this(origin, false, new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
    }

    private ReadContext(
            Path origin, boolean allowsBlanks, Map<Path, SourceText> opened, Map<SourceText, Object> parsed) {
        this.origin = origin;
        this.scope = new Scope(faults, allowsBlanks);
        this.opened = opened;
        this.parsed = parsed;
    }

    /** For a table that is run by itself, and so has already been read. */
    public static ReadContext ofTable(Path file, SourceText table) {
        return new ReadContext(file, false, new ConcurrentHashMap<>(Map.of(file, table)), new ConcurrentHashMap<>());
    }

    /** A fresh context for planning the same scenario again. */
    public ReadContext again(boolean allowsBlanks) {
        return new ReadContext(origin, allowsBlanks, opened, parsed);
    }

    public Faults faults() {
        return faults;
    }

    public Scope scope() {
        return scope;
    }

    /** Those that it named, whether or not they could be read. */
    public List<Path> files() {
        return files;
    }

    /** Says so, once, if a file was not saved as Unicode. */
    public void warnOfEncoding(SourceText source) {
        if (encodingChecked.add(source)) {
            source.encodingWarning().ifPresent(warning -> faults.warn(warning.at(), warning.text()));
        }
    }

    /** Parses an opened file once, however often the scenario is planned. Threads share the result, so it must not change. */
    public <T> T parsed(SourceText source, Class<T> type, Function<SourceText, T> parser) {
        return type.cast(parsed.computeIfAbsent(source, parser));
    }

    /** A file's text. Of a workbook, it is the only sheet that is not hidden or empty. */
    public Optional<SourceText> open(Node.Scalar name) {
        return open(name, List.of()).stream().findFirst();
    }

    /** The named sheets of a workbook, or with no names what {@link #open(Node.Scalar)} gives. Each is always the same object. */
    public List<SourceText> open(Node.Scalar name, List<Node.Scalar> sheets) {
        Optional<SourceText> file = openFile(name);
        if (file.isEmpty() || !file.get().isWorkbook()) {
            if (file.isPresent() && !sheets.isEmpty()) {
                faults.add(
                        sheets.get(0),
                        Fault.BAD_VALUE,
                        name.shown() + " is not an .xlsx workbook, so it has no sheets; leave out `sheet`");
            }
            return file.stream().toList();
        }
        Workbook workbook = parsed(file.get(), Workbook.class, Workbook::new);
        if (sheets.isEmpty()) {
            return workbook.sheet(name, Optional.empty(), faults).stream().toList();
        }
        Set<SourceText> found = new LinkedHashSet<>();
        for (Node.Scalar sheet : sheets) {
            Optional<SourceText> text = workbook.sheet(name, Optional.of(sheet), faults);
            if (text.isPresent() && !found.add(text.get())) {
                faults.add(sheet, Fault.DUPLICATE, sheet.shown() + " is listed twice, so its rows would count twice");
            }
        }
        return List.copyOf(found);
    }

    private Optional<SourceText> openFile(Node.Scalar name) {
        try {
            Path file = name.text().equals(String.valueOf(origin.getFileName()))
                    ? origin
                    : origin.resolveSibling(name.text().replace('\\', '/'));
            files.add(file);
            if (!opened.containsKey(file)) {
                opened.put(file, SourceText.read(file));
            }
            Optional<SourceText> source = Optional.ofNullable(opened.get(file));
            source.ifPresent(this::warnOfEncoding);
            return source;
        } catch (IOException e) {
            return faults.refuse(name, Fault.UNREADABLE, "cannot read " + name.shown() + ": " + SourceText.why(e));
        } catch (InvalidPathException e) {
            return faults.refuse(name, Fault.UNREADABLE, name.shown() + " cannot be the name of a file here");
        }
    }
}
