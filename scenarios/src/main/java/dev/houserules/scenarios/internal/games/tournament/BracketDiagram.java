package dev.houserules.scenarios.internal.games.tournament;

import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Source;
import dev.houserules.brackets.Tournament;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places the fixtures of a bracket on a grid, whether or not they have been played. */
final class BracketDiagram {
    /** A drawing cuts off anything longer, so the match is then named in a note. */
    private static final int LONGEST_LABEL = 20;

    private final Tournament<?> tournament;
    private final Map<Integer, Fixture> fixtures = new HashMap<>();
    private final List<Block.BracketLine> lines = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private int nextRow;

    private BracketDiagram(Tournament<?> tournament) {
        this.tournament = tournament;
    }

    /** Lays out the fixtures of one stage, whose last is its final. */
    static void draw(Tournament<?> tournament, List<Fixture> stage, Page page) {
        BracketDiagram diagram = new BracketDiagram(tournament);
        stage.forEach(fixture -> diagram.fixtures.put(fixture.index(), fixture));
        Fixture last = stage.get(stage.size() - 1);
        int column = diagram.height(last);
        int row = diagram.place(last, column);
        Optional<String> winner = Sides.known(tournament, new Source.WinnerOf(last.index()));
        diagram.lines.add(
                new Block.BracketLine(winner.orElse(Sides.UNKNOWN), "", winner.isPresent(), column, row, row));
        page.add(new Block.Bracket(diagram.nextRow - 1, column + 1, List.copyOf(diagram.lines)));
        if (!diagram.notes.isEmpty()) {
            page.paragraph(String.join("; ", diagram.notes) + ".");
        }
    }

    /** Places both sides of a fixture, and returns the row of its winner. */
    private int place(Fixture fixture, int column) {
        int upper = rowOf(fixture.first(), column - 1);
        int lower = rowOf(fixture.second(), column - 1);
        int row = (upper + lower) / 2;
        lines.add(line(fixture, Outcome.Verdict.FIRST, column - 1, upper, row));
        lines.add(line(fixture, Outcome.Verdict.SECOND, column - 1, lower, row));
        return row;
    }

    private Block.BracketLine line(Fixture fixture, Outcome.Verdict side, int column, int row, int joinsRow) {
        boolean isFirst = side == Outcome.Verdict.FIRST;
        Optional<Match<?>> match = tournament.match(fixture.index()).map(known -> known);
        boolean won = match.flatMap(Match::outcome)
                .filter(end -> end.verdict() == side)
                .isPresent();
        String score = match.flatMap(Sides::scoreSoFar)
                .map(known -> String.valueOf(isFirst ? known.firstScore() : known.secondScore()))
                .orElse(won && match.filter(Match::isWalkover).isPresent() ? Sides.WALKOVER : "");
        return new Block.BracketLine(
                label(isFirst ? fixture.first() : fixture.second()), score, won, column, row, joinsRow);
    }

    /** A side whose match is drawn beside it needs no description. */
    private String label(Source side) {
        Optional<Match<?>> awaited = Sides.awaited(tournament, side);
        if (awaited.isPresent() && feeder(side).isPresent()) {
            return Sides.UNKNOWN;
        }
        String label = Sides.described(tournament, side);
        if (awaited.isEmpty() || label.length() <= LONGEST_LABEL) {
            return label;
        }
        String mark = "(" + (notes.size() + 1) + ")";
        notes.add(mark + " " + awaited.get());
        return Sides.role(side) + mark;
    }

    private int rowOf(Source source, int column) {
        Optional<Fixture> feeder = feeder(source);
        if (feeder.isPresent()) {
            return place(feeder.get(), column);
        }
        nextRow += 2;
        return nextRow - 2;
    }

    private int height(Fixture fixture) {
        return 1
                + Math.max(
                        feeder(fixture.first()).map(this::height).orElse(0),
                        feeder(fixture.second()).map(this::height).orElse(0));
    }

    private Optional<Fixture> feeder(Source source) {
        return source instanceof Source.WinnerOf winner
                ? Optional.ofNullable(fixtures.get(winner.fixture()))
                : Optional.empty();
    }
}
