package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.List;
import java.util.StringJoiner;

/** What a program that is graded reads on each line. There may be more in later releases. */
public final class GraderInput {
    /** A game of bowling as counts, such as {@code 10 7 3 9 0}. The program prints the score. */
    public static final GraderInput COUNTS = new GraderInput("counts");

    /** A game of bowling as a sheet, such as {@code X 7/ 9-}. The program prints the score. */
    public static final GraderInput MARKS = new GraderInput("marks");

    /** A game of bowling as runs of balls, such as {@code 5 & 5 & 3 & 17x0}. The program prints the score. */
    public static final GraderInput ROLLS = new GraderInput("rolls");

    /** A scenario of any game, as one JSON object. The program prints its facts, as one JSON object. */
    public static final GraderInput JSON = new GraderInput("json");

    private static final int SHORTEST_RUN = 3;

    private final String name;

    private GraderInput(String name) {
        this.name = name;
    }

    /** Returns every kind. */
    public static List<GraderInput> all() {
        return List.of(COUNTS, MARKS, ROLLS, JSON);
    }

    /** Returns its name in lower case, such as {@code marks}. */
    public String name() {
        return name;
    }

    String line(RuleSet rules, int[] counts) {
        if (equals(MARKS)) {
            return BowlingGame.of(rules, counts).marks();
        }
        StringJoiner line = new StringJoiner(equals(ROLLS) ? " & " : " ");
        for (int at = 0; at < counts.length; ) {
            int run = 1;
            while (equals(ROLLS) && at + run < counts.length && counts[at + run] == counts[at]) {
                run++;
            }
            line.add(run < SHORTEST_RUN ? Integer.toString(counts[at]) : run + "x" + counts[at]);
            at += run < SHORTEST_RUN ? 1 : run;
        }
        return line.toString();
    }

    @Override
    public String toString() {
        return name;
    }
}
