package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.games.bowling.sheet.Written;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game under {@code games}, or a game or an absence in a table, while the scenario is being planned.
 *
 * @param week 0 without a {@code league} block
 * @param kind empty if the game was not bowled
 * @param owner its player or team; empty for a row that is called Vacant
 * @param entry its index among the scenario's entries; empty if nothing was written for it
 */
public record SheetLine(
        SheetGame written,
        boolean isRow,
        int week,
        Optional<LineUpEntry.Kind> kind,
        Optional<String> owner,
        OptionalInt entry) {
    public boolean is(LineUpEntry.Kind wanted) {
        return kind.isPresent() && kind.get() == wanted;
    }

    /** The forfeit or postponement that is written on it. */
    public Optional<MatchNote> note() {
        return written.note();
    }

    /** The average that its row gives. */
    public Optional<Integer> average() {
        return written.bowler().average().map(Written::value);
    }

    /** Which of the week's games its row or its column says that it is. */
    public Optional<Integer> gameNumber() {
        return written.place().number();
    }

    /** The team written on it, or the team whose own game it is, or else the one that {@code players} gives. */
    public Optional<String> team(Roster roster) {
        return owner.flatMap(roster.teams::find)
                .or(() -> written.bowler().team().flatMap(team -> roster.teams.find(team.text())))
                .or(() -> listedPlayer(roster).flatMap(roster::teamOf));
    }

    /** Unlike its owner, this may be a player whom the scenario lists as Vacant. */
    Optional<String> listedPlayer(Roster roster) {
        return written.bowler().name().flatMap(name -> roster.players.find(name.text()));
    }

    /** Its owner, unless that is a team. */
    public Optional<String> bowler(Roster roster) {
        return owner.filter(name -> roster.teams.find(name).isEmpty());
    }

    /** Where a message about its bowler points. */
    public Node at() {
        return orWhole(written.bowler().name());
    }

    /** Where a message about its team points. */
    public Node teamAt() {
        return orWhole(written.bowler().team());
    }

    private Node orWhole(Optional<Node.Scalar> name) {
        return name.isPresent() ? name.get() : written.place().at();
    }
}
