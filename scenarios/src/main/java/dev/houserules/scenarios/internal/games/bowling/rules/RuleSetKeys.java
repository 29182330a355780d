package dev.houserules.scenarios.internal.games.bowling.rules;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The value of {@code rules}: the name of a built-in set, or a map of house rules. */
public final class RuleSetKeys {
    private record FreeFrame(Node at, int number) {}

    private static final ValueReader<RuleSet> BUILT_IN = ValueReaders.keyword(RuleSet.all(), RuleSet::name);
    private static final ValueReader<Integer> FRAME = ValueReaders.whole(1, RuleSet.MAX_FRAMES);
    private static final ValueReader<FreeFrame> FREE_FRAME = ValueReader.of(
            FRAME::schema,
            (node, what, faults) -> FRAME.read(node, what, faults).map(number -> new FreeFrame(node, number)));

    public static final Key<RuleSet> LIKE =
            Key.of("like", BUILT_IN, "The built-in set to change. The default is ten-pin.");
    private static final Key<Integer> STRIKE_AT = Key.of(
            "strike-at", ValueReaders.whole(1, 10), "The fewest pins that are a strike with the first ball at a rack.");
    private static final Key<Integer> FRAMES = Key.of("frames", FRAME, "The frames in a game. The default is 10.");
    private static final Key<List<FreeFrame>> FREE_STRIKES =
            Key.of("free-strikes", ValueReaders.list(FREE_FRAME), "The frames that are strikes with no ball thrown.");
    private static final Form HOUSE_RULES = Form.of("a rule set", LIKE, STRIKE_AT, FRAMES, FREE_STRIKES);

    private static final ValueReader<RuleSet> NAME_OR_MAP =
            ValueReaders.wordOrMap(BUILT_IN, ValueReader.of(HOUSE_RULES::schema, RuleSetKeys::houseRules));

    /** Also takes the map as text, which is all that a table's cell or an option can hold. */
    public static final ValueReader<RuleSet> READER = ValueReader.of(
            NAME_OR_MAP::schema,
            (node, what, faults) -> ValueReaders.textOf(node).startsWith("{")
                    ? mapInText(node, what, faults)
                    : NAME_OR_MAP.read(node, what, faults));

    private RuleSetKeys() {}

    /** The value that a file gives for some rules: a name, or a map of what differs from a built-in set. */
    public static Object valueOf(RuleSet rules) {
        RuleSet like = rules.like();
        if (rules.equals(like)) {
            return rules.name();
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put(LIKE.name(), like.name());
        if (rules.strikeAt() != like.strikeAt()) {
            keys.put(STRIKE_AT.name(), rules.strikeAt());
        }
        if (rules.frames() != like.frames()) {
            keys.put(FRAMES.name(), rules.frames());
        }
        if (!rules.freeStrikes().isEmpty()) {
            keys.put(FREE_STRIKES.name(), rules.freeStrikes());
        }
        return keys;
    }

    private static Optional<RuleSet> mapInText(Node text, String what, Faults faults) {
        Faults inside = new Faults();
        Optional<RuleSet> rules = Optional.empty();
        try {
            rules = houseRules(Document.parseValue(what, ValueReaders.textOf(text)), what, inside);
        } catch (FaultException e) {
            inside.stoppedBy(e);
        }
        inside.errors().forEach(fault -> faults.add(text, fault.reason(), fault.message()));
        return rules;
    }

    /** Keeps the keys that can be read, so that one slip does not have the games judged as ten-pin. */
    private static Optional<RuleSet> houseRules(Node node, String what, Faults faults) {
        return HOUSE_RULES.read(node, what, faults).map(fields -> changed(fields, faults));
    }

    private static RuleSet changed(Fields fields, Faults faults) {
        RuleSet like = fields.get(LIKE).orElse(RuleSet.TEN_PIN);
        RuleSet sized =
                like.withFrames(fields.get(FRAMES).orElse(fields.has(FRAMES) ? RuleSet.MAX_FRAMES : like.frames()));
        RuleSet rules = fields.get(STRIKE_AT)
                .flatMap(pins -> faults.attempt(fields.at(STRIKE_AT), () -> sized.withStrikeAt(pins)))
                .orElse(sized);
        // One frame at a time, so that a refusal points at its own number.
        for (FreeFrame frame : fields.list(FREE_STRIKES)) {
            int[] free = IntStream.concat(
                            rules.freeStrikes().stream().mapToInt(Integer::intValue), IntStream.of(frame.number))
                    .toArray();
            RuleSet soFar = rules;
            rules = faults.attempt(frame.at, () -> soFar.withFreeStrikes(free)).orElse(soFar);
        }
        return rules;
    }
}
