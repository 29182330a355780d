package dev.houserules.scenarios.internal.games.middleearth.cast;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.stream.IntStream;

/** Names the characters that each entry makes. A count multiplies a line of the file, so all that it copies is limited. */
final class Numbering {
    private static final int MOST_CHARACTERS = 10_000;
    private static final int MOST_ITEMS = 100_000;
    private static final int LONGEST_NAME = 200;

    private final Names names;
    private final Faults faults;
    private long characters;
    private long items;

    Numbering(Names names, Faults faults) {
        this.names = names;
        this.faults = faults;
    }

    /** Declares the names of an entry whose characters each hold some items. It gives none after a fault. */
    List<String> declare(Fields entry, int held) {
        Node.Scalar name = entry.get(CastKeys.NAME).orElse(null);
        if (name == null) {
            return List.of();
        }
        if (!entry.has(CastKeys.COUNT)) {
            return names.declare(name, faults) ? List.of(name.text()) : List.of();
        }
        int count = entry.get(CastKeys.COUNT).orElse(1);
        characters += count;
        items += (long) count * (held + entry.get(CastKeys.RANDOM_ITEMS).orElse(0));
        checkLimit(characters, MOST_CHARACTERS, "characters made by `count`", entry.at(CastKeys.COUNT));
        checkLimit(items, MOST_ITEMS, "items held by characters with a `count`", entry.at(CastKeys.COUNT));
        checkLimit(name.text().length(), LONGEST_NAME, "letters in a name with a `count`", name);
        List<String> members = IntStream.rangeClosed(1, count)
                .mapToObj(number -> name.text() + " " + number)
                .toList();
        return names.declareGroup(name, members, faults) ? members : List.of();
    }

    private static void checkLimit(long number, int most, String things, Node at) {
        if (number > most) {
            throw new FaultException(
                    at,
                    Fault.LIMIT,
                    "there are " + Words.grouped(number) + " " + things + ", past the limit of " + Words.grouped(most));
        }
    }
}
