package dev.houserules.scenarios.internal.tournament;

import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Source;
import dev.houserules.scenarios.internal.report.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places the matches of a bracket on a grid. */
final class BracketLayout {
    private final Map<Integer, Match<?>> matches = new HashMap<>();
    private final List<Block.BracketLine> lines = new ArrayList<>();
    private int nextRow;

    private BracketLayout() {}

    /** Lays out the matches of one stage, whose last is its final. */
    static Block.Bracket of(List<Match<?>> stage) {
        BracketLayout layout = new BracketLayout();
        stage.forEach(match -> layout.matches.put(match.fixture().index(), match));
        Match<?> last = stage.get(stage.size() - 1);
        int column = layout.height(last);
        int row = layout.place(last, column);
        layout.lines.add(new Block.BracketLine(last.winner().orElseThrow().toString(), "", true, column, row, row));
        return new Block.Bracket(layout.nextRow - 1, column + 1, List.copyOf(layout.lines));
    }

    /** Places both sides of a match, and returns the row of its winner. */
    private int place(Match<?> match, int column) {
        int upper = rowOf(match.fixture().first(), column - 1);
        int lower = rowOf(match.fixture().second(), column - 1);
        int row = (upper + lower) / 2;
        Outcome outcome = match.outcome().orElseThrow();
        boolean firstWon = outcome.verdict() == Outcome.Verdict.FIRST;
        lines.add(new Block.BracketLine(
                match.first().toString(), Integer.toString(outcome.firstScore()), firstWon, column - 1, upper, row));
        lines.add(new Block.BracketLine(
                match.second().toString(), Integer.toString(outcome.secondScore()), !firstWon, column - 1, lower, row));
        return row;
    }

    private int rowOf(Source source, int column) {
        Optional<Match<?>> feeder = feeder(source);
        if (feeder.isPresent()) {
            return place(feeder.get(), column);
        }
        nextRow += 2;
        return nextRow - 2;
    }

    private int height(Match<?> match) {
        return 1
                + Math.max(
                        feeder(match.fixture().first()).map(this::height).orElse(0),
                        feeder(match.fixture().second()).map(this::height).orElse(0));
    }

    private Optional<Match<?>> feeder(Source source) {
        return source instanceof Source.WinnerOf winner
                ? Optional.ofNullable(matches.get(winner.fixture()))
                : Optional.empty();
    }
}
