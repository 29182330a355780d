package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.brackets.Outcome;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/**
 * A row of a table of results. Its names are as they were written, and may be no entrant's.
 *
 * @param round empty if it is not a number, as "Final" is not
 */
public record ResultRow(
        Node at, Node.Scalar first, Node.Scalar second, Optional<Integer> round, Optional<String> date, Result result) {
    public static final String FOR_A_LESSER_BYE =
            "for fewer points, delete the row and write {bye: NAME, round: N, points: 0.5} under `results`";

    /** What came of the fixture. */
    public sealed interface Result {}

    public record Unplayed() implements Result {}

    /**
     * A game.
     *
     * @param scores two or none
     * @param shootOut who won it; only after a level score, unless the game may be one of two legs
     */
    public record Played(List<Integer> scores, Outcome.Verdict verdict, Optional<Outcome.Verdict> shootOut)
            implements Result {}

    public record Forfeit(boolean byFirst, boolean bySecond) implements Result {}
}
