package dev.houserules.scenarios.internal.games.results.report;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.games.tournament.StandingsTable;
import java.util.List;
import java.util.Optional;

/**
 * One stage, as a report sees it.
 *
 * @param name empty for a scenario's only tournament
 * @param competition empty until the stage has begun
 * @param table the competition's, which is ranked once for the facts and the report
 * @param waitingEntrants labels such as {@code A1}, for a stage that has not begun
 * @param format empty for a league or Swiss
 */
public record StageView(
        Optional<String> name,
        Optional<Competition<String>> competition,
        List<Standing<String>> table,
        List<String> waitingEntrants,
        Optional<TournamentFormat> format) {
    boolean isByPoints() {
        return format.map(StandingsTable::isByPoints).orElse(true);
    }

    /** Whether a draw with no scores is 0-0. Chess writes a win as 1-0, and would read 0-0 as a double forfeit. */
    boolean keepsScores() {
        return table.stream().anyMatch(line -> line.scored() > line.wins());
    }

    /** Nobody until the stage is complete. */
    List<String> winners() {
        return competition.filter(Competition::isComplete).isEmpty()
                ? List.of()
                : table.stream()
                        .filter(line -> line.place() == 1)
                        .map(Standing::entrant)
                        .toList();
    }
}
