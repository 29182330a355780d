package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Outcome;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.results.table.ResultRow;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns the rows of a table into entries. */
final class RowEntries {
    private final Set<StageFormat> formats = EnumSet.noneOf(StageFormat.class);
    private final Names entrants;
    private final Faults faults;

    private RowEntries(List<StagePlan> stages, Names entrants, Faults faults) {
        stages.forEach(stage -> formats.add(stage.format()));
        this.entrants = entrants;
        this.faults = faults;
    }

    /** A row that no stage has a use for, such as an unplayed match of a bracket, gives none. */
    static List<Entry> of(List<ResultRow> rows, List<StagePlan> stages, Names entrants, Faults faults) {
        if (stages.size() == 1 && stages.get(0).format() == StageFormat.ROUND_ROBIN) {
            rows.stream()
                    .filter(row -> row.round().isPresent())
                    .findFirst()
                    .ifPresent(
                            row -> faults.warn(
                                    row.at(),
                                    "a round robin lays out its own rounds; to keep those of this table, use `format: league`"));
        }
        RowEntries reader = new RowEntries(stages, entrants, faults);
        return rows.stream()
                .flatMap(row -> reader.entry(row).stream())
                .filter(entry -> reader.formats.stream().anyMatch(entry.action()::suits))
                .toList();
    }

    private Optional<Entry> entry(ResultRow row) {
        if (Entry.isBye(row.first(), entrants) || Entry.isBye(row.second(), entrants)) {
            return bye(row, Entry.isBye(row.first(), entrants) ? row.second() : row.first());
        }
        return Entry.sides(row.first(), row.second(), entrants, faults).flatMap(sides -> {
            Meeting<String> meeting = Entry.meeting(sides, row.round(), row.date());
            if (row.result() instanceof ResultRow.Forfeit forfeit) {
                return forfeit(row, forfeit, meeting, sides);
            }
            return Optional.of(new Entry(
                    row.at(),
                    sides,
                    Optional.empty(),
                    row.result() instanceof ResultRow.Played game
                            ? new Entry.Game(
                                    meeting,
                                    Entry.outcome(game.verdict(), game.scores()),
                                    game.shootOut(),
                                    Leg.of(row.at(), sides, game))
                            : new Entry.Unplayed(meeting)));
        });
    }

    private Optional<Entry> bye(ResultRow row, Node.Scalar entrant) {
        if (!formats.contains(StageFormat.SWISS) && !(row.result() instanceof ResultRow.Unplayed)) {
            faults.warnOnce(
                    row.at(),
                    "a bye is worth points only in `format: swiss`, so results against a bye are passed over");
        }
        Outcome.Verdict win = Entry.isBye(row.first(), entrants) ? Outcome.Verdict.SECOND : Outcome.Verdict.FIRST;
        if (formats.contains(StageFormat.SWISS)
                && row.result() instanceof ResultRow.Played game
                && game.verdict() != win) {
            faults.warnOnce(
                    row.at(), "a bye in a table is worth a win, whatever its result; " + ResultRow.FOR_A_LESSER_BYE);
        }
        return entrants.resolve(entrant, faults)
                .map(name -> new Entry(
                        row.at(),
                        List.of(name),
                        Optional.empty(),
                        new Entry.Bye(name, row.round().orElse(0), Optional.empty())));
    }

    private Optional<Entry> forfeit(
            ResultRow row, ResultRow.Forfeit forfeit, Meeting<String> meeting, List<String> sides) {
        List<String> absent = sides.subList(forfeit.byFirst() ? 0 : 1, forfeit.bySecond() ? 2 : 1);
        return (absent.size() > 1 && formats.stream().noneMatch(StageFormat::listsFixtures))
                ? faults.refuse(
                        row.at(),
                        Fault.BAD_VALUE,
                        "a forfeit by both sides is only for " + StageFormat.those(StageFormat::listsFixtures))
                : Optional.of(Entry.forfeit(row.at(), Optional.empty(), meeting, absent));
    }
}
