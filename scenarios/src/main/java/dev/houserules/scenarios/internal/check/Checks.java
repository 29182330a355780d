package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What playing a scenario showed: how many values were compared, and what went wrong. */
public final class Checks {
    private final List<Fault> problems = new ArrayList<>();
    private final List<Fault> warnings = new ArrayList<>();
    private int count;
    private boolean refused;

    /** Counts one comparison. The subject is such as "game 3: score". */
    public void compare(boolean holds, Node at, String subject, Supplier<String> actual, Supplier<String> expected) {
        count++;
        if (!holds) {
            problems.add(
                    new Fault(at, Fault.EXPECTATION, subject + " is " + actual.get() + ", expected " + expected.get()));
        }
    }

    /** Records a refusal that no expectation foresaw. */
    public void refuse(Fault refusal) {
        refused = true;
        problems.add(refusal);
    }

    public void warn(Node at, String message) {
        warnings.add(new Fault(at, Fault.WARNING, message));
    }

    public int count() {
        return count;
    }

    public boolean wasRefused() {
        return refused;
    }

    public List<Fault> problems() {
        return problems;
    }

    public List<Fault> warnings() {
        return warnings;
    }
}
