package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One game or absence, as a table's row or a scenario's entry gives it. Names are not yet looked up, and keep their
 * places so that a fault can point at them.
 *
 * @param game empty for a row that only tells of its bowler or its team
 */
public record SheetGame(Place place, Bowler bowler, Optional<Game> game, Optional<MatchNote> note) {
    private static final Pattern VACANT = Pattern.compile("(?i)\\(?vacan(t|cy)[ #]*\\d*\\)?");

    public SheetGame(Place place, Bowler bowler, Optional<Game> game) {
        this(place, bowler, game, Optional.empty());
    }

    /**
     * Where a game is written, and where it stands in a season. Weeks, dates and lanes stay text until a season needs
     * them, since a table of plain scores may have anything there.
     *
     * @param number which of the week's games it is
     */
    public record Place(
            Node at,
            Optional<Node.Scalar> week,
            Optional<Node.Scalar> date,
            Optional<Node.Scalar> lane,
            Optional<Node.Scalar> opponent,
            Optional<Integer> number) {
        static Place of(Node at) {
            return new Place(
                    at, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
        }
    }

    /**
     * Whose game it is. Only a table gives an average or a handicap beside a game.
     *
     * @param average rounded down
     * @param nearestAverage the same cell, rounded to the nearest pin
     */
    public record Bowler(
            Optional<Node.Scalar> name,
            Optional<Node.Scalar> team,
            Optional<Written<Integer>> average,
            Optional<Written<Integer>> nearestAverage,
            Optional<Node.Scalar> handicap) {
        public static Bowler of(Optional<Node.Scalar> name, Optional<Node.Scalar> team) {
            return new Bowler(name, team, Optional.empty(), Optional.empty(), Optional.empty());
        }
    }

    /**
     * What was bowled: its balls, or else its total. A blind or a vacancy may have neither.
     *
     * @param rules its own, in place of the scenario's
     * @param bakers those who take the frames of a Baker game in turn
     */
    public record Game(
            LineUpEntry.Kind kind,
            Optional<String> name,
            Optional<RuleSet> rules,
            Optional<Balls> balls,
            Optional<Written<Integer>> total,
            List<Node.Scalar> bakers,
            Expected expected) {}

    /** What must hold of a game. */
    public sealed interface Expected {
        Expected NOTHING = new Block(Optional.empty());

        /** An entry's {@code expect}. */
        record Block(Optional<Node> written) implements Expected {}

        /** A row's cells, by the fact that each gives. */
        record Cells(Map<String, Node> byFact) implements Expected {}
    }

    /** The same, for a league that rounds averages to the nearest pin. */
    public SheetGame withNearestAverage() {
        return new SheetGame(
                place,
                new Bowler(bowler.name, bowler.team, bowler.nearestAverage, bowler.nearestAverage, bowler.handicap),
                game,
                note);
    }

    /** Whether the bowler's name stands for nobody, as {@code Vacant} does. */
    public boolean namesNobody() {
        return bowler.name
                .filter(name -> VACANT.matcher(name.text().strip()).matches())
                .isPresent();
    }
}
