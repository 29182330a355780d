package dev.houserules.scenarios.internal.games.bowling.sheet;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A game's balls as they were written: one text, or a list of them. */
public record BallsText(Notation notation, Node at, List<Node.Scalar> parts) implements Balls {
    public static ValueReader<Balls> type(Notation notation) {
        return ValueReader.of(
                () -> Schemas.anyOf(
                        Schemas.anyOf(Schemas.text(), Schemas.type("null")),
                        Schemas.array(notation == Notation.ROLLS ? Schemas.textOrNumber() : Schemas.text())),
                (node, what, faults) -> {
                    if (node instanceof Node.Mapping) {
                        return ValueReaders.wrong(node, what, "text or a list", faults);
                    }
                    List<Node.Scalar> parts = new ArrayList<>();
                    for (Node part : node instanceof Node.Sequence list
                            ? list.items()
                            : node.isNull() ? List.<Node>of() : List.of(node)) {
                        if (part instanceof Node.Scalar text
                                && !text.isNull()
                                && (node instanceof Node.Scalar || !text.text().isBlank())) {
                            parts.add(text);
                        } else {
                            ValueReaders.wrong(part, what, "a list of balls (for a miss write 0 or \"-\")", faults);
                        }
                    }
                    return Optional.of(new BallsText(notation, node, List.copyOf(parts)));
                });
    }

    public BowlingGame parse(RuleSet rules, Consumer<Fault> warnings) {
        return notation.parse(
                rules, text(), (warning, offset) -> warnings.accept(new Fault(place(offset), Fault.WARNING, warning)));
    }

    /** Points at the ball, and at the other notation if that reads the text. */
    public Fault explain(IllegalBallException refusal, RuleSet rules) {
        String hint = "";
        if (notation == Notation.ROLLS
                && Notation.guess(rules, text()) == Notation.MARKS
                && looksLikeASheet(rules, refusal)) {
            hint = "; if this is a score sheet, write it under `marks`";
        } else if (notation == Notation.MARKS && reads(Notation.ROLLS, rules)) {
            hint = "; if these are counts, write them under `rolls`";
        }
        return new Fault(place(refusal.offset().orElse(0)), Words.code(refusal.reason()), refusal.getMessage() + hint);
    }

    private boolean looksLikeASheet(RuleSet rules, IllegalBallException refusal) {
        return refusal.reason() == IllegalBallException.Reason.BAD_MARK || reads(Notation.MARKS, rules);
    }

    private boolean reads(Notation other, RuleSet rules) {
        try {
            return !other.parse(rules, text()).balls().isEmpty();
        } catch (IllegalBallException e) {
            return false;
        }
    }

    private String text() {
        return parts.size() == 1
                ? parts.get(0).text()
                : parts.stream().map(Node.Scalar::text).collect(joining(" "));
    }

    private Node place(int offset) {
        int start = 0;
        for (Node.Scalar part : parts) {
            if (offset < start + part.text().length()) {
                return part.at(offset - start);
            }
            start += part.text().length() + 1;
        }
        return at;
    }
}
