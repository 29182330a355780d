package dev.houserules.cli.grade;

import dev.houserules.testkit.Mark;
import java.util.List;

/** One submission's mark for each topic. */
record Graded(String name, List<Mark> marks) {
    List<Mark> failures() {
        return marks.stream().filter(mark -> !mark.passed()).toList();
    }

    int passed() {
        return marks.size() - failures().size();
    }

    boolean isRight() {
        return failures().isEmpty();
    }

    boolean started() {
        return !marks.stream().allMatch(mark -> mark.result().equals("cannot-start"));
    }

    /** Such as {@code 3 of 5 topics passed}. */
    String summary() {
        return passed() + " of " + marks.size() + (marks.size() == 1 ? " topic" : " topics") + " passed";
    }
}
