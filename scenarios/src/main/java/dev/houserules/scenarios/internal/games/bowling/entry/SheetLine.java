package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A game under {@code games}, or a game or an absence in a table, while the scenario is being planned.
 *
 * @param week 0 without a {@code league} block
 * @param kind empty if the game was not bowled
 * @param owner its player or team; empty for a row that is called Vacant
 * @param entry its index among the scenario's entries; empty if nothing was written for it
 */
public record SheetLine(
        Fields fields,
        boolean isRow,
        int week,
        Optional<LineUpEntry.Kind> kind,
        Optional<String> owner,
        OptionalInt entry) {
    private static final Pattern VACANT = Pattern.compile("(?i)\\(?vacan(t|cy)[ #]*\\d*\\)?");

    /** Whether the bowler's name stands for nobody, as {@code Vacant} does. */
    public static boolean namesNobody(Fields game) {
        return game.get(BowlingKeys.PLAYER)
                .filter(name -> VACANT.matcher(name.text().strip()).matches())
                .isPresent();
    }

    public boolean is(LineUpEntry.Kind wanted) {
        return kind.isPresent() && kind.get() == wanted;
    }

    /** The value of a key that only a table's rows have. */
    public <T> Optional<T> column(Key<T> key) {
        return isRow ? fields.get(key) : Optional.empty();
    }

    /** The team written on it, or the team whose own game it is, or else the one that {@code players} gives. */
    public Optional<String> team(Roster roster) {
        return owner.flatMap(roster.teams::find)
                .or(() -> fields.get(BowlingKeys.TEAM).flatMap(team -> roster.teams.find(team.text())))
                .or(() -> listedPlayer(roster).flatMap(roster::teamOf));
    }

    /** Unlike its owner, this may be a player whom the scenario lists as Vacant. */
    Optional<String> listedPlayer(Roster roster) {
        return fields.get(BowlingKeys.PLAYER).flatMap(name -> roster.players.find(name.text()));
    }

    /** Its owner, unless that is a team. */
    public Optional<String> bowler(Roster roster) {
        return owner.filter(name -> roster.teams.find(name).isEmpty());
    }

    /** Where a message about its bowler points. */
    public Node at() {
        return fields.at(BowlingKeys.PLAYER);
    }
}
