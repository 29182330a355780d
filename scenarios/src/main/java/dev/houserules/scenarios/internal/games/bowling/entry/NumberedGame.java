package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.source.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which of its bowler's games an entry is, where there is no season to say.
 *
 * @param entry its index among the entries that it was read with
 */
public record NumberedGame(int entry, int number, Optional<String> team) {
    public static List<NumberedGame> of(List<SheetLine> lines, Roster roster) {
        // Without weeks it is usual for a bowler to have several rows, so the warnings about them are dropped.
        GameNumbers numbers = new GameNumbers(new Faults());
        List<NumberedGame> games = new ArrayList<>();
        for (SheetLine line : lines) {
            Optional<String> team = line.team(roster);
            int number = line.owner().isPresent() || line.gameNumber().isPresent()
                    ? numbers.of(line, Optional.empty())
                    : numbers.ofTeam(line, team, 0);
            line.entry().ifPresent(entry -> games.add(new NumberedGame(entry, number, team)));
        }
        return List.copyOf(games);
    }
}
