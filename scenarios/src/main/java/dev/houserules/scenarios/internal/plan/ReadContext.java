package dev.houserules.scenarios.internal.plan;

import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.SourceText;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The reading of one scenario: its faults, and the files beside it that it names. */
public final class ReadContext {
    private final Faults faults = new Faults();
    private final List<Path> files = new ArrayList<>();
    private final Path origin;
    private final Scope scope;

    /** The origin is the scenario's file, or any name in the folder that it should read from. */
    public ReadContext(Path origin) {
        this(origin, false);
    }

    public ReadContext(Path origin, boolean allowsBlanks) {
        this.origin = origin;
        this.scope = new Scope(faults, allowsBlanks);
    }

    public Path origin() {
        return origin;
    }

    public Scope scope() {
        return scope;
    }

    public Faults faults() {
        return faults;
    }

    /** Those that it named, whether or not they could be read. */
    public List<Path> files() {
        return files;
    }

    public Optional<SourceText> open(Node.Scalar name) {
        try {
            Path file = origin.resolveSibling(name.text().replace('\\', '/'));
            files.add(file);
            return Optional.of(SourceText.read(file));
        } catch (IOException e) {
            return faults.refuse(name, Fault.UNREADABLE, "cannot read " + name.shown() + ": " + SourceText.why(e));
        } catch (InvalidPathException e) {
            return faults.refuse(name, Fault.UNREADABLE, name.shown() + " cannot be the name of a file here");
        }
    }
}
