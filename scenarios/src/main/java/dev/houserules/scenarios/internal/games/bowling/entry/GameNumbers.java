package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Numbers the games of one week: by their columns, or else in the order listed. */
public final class GameNumbers {
    /** One bowler's games for one team. */
    private static final class Seat {
        final Set<Integer> taken = new HashSet<>();
        int highest;
        int offset;
    }

    private record SeatKey(Optional<String> owner, Optional<String> team) {}

    private final Map<SeatKey, Seat> seats = new HashMap<>();
    private final Map<String, Integer> lastOfBowler = new HashMap<>();
    private final Map<SeatKey, Integer> listed = new HashMap<>();
    private final Faults faults;

    public GameNumbers(Faults faults) {
        this.faults = faults;
    }

    /** The number of a bowler's game, or of any game that has a column. */
    public int of(SheetLine line, Optional<String> team) {
        Optional<Integer> column = line.gameNumber();
        if (line.owner().isEmpty()) {
            return column.orElseThrow();
        }
        String owner = line.owner().get();
        Seat seat = seats.computeIfAbsent(new SeatKey(line.owner(), team), key -> new Seat());
        int number = column.isPresent() ? column.get() + seat.offset : lastOfBowler.getOrDefault(owner, 0) + 1;
        if (line.kind().isPresent() && !seat.taken.add(number)) {
            faults.warn(
                    line.at(),
                    owner + " already has a game " + column.orElse(number) + " in week " + line.week()
                            + ", so this row counts as further games of that week; check for a repeated row or a missing week");
            seat.offset = seat.highest;
            number = column.orElse(1) + seat.offset;
            seat.taken.add(number);
        }
        seat.highest = Math.max(seat.highest, number);
        lastOfBowler.merge(owner, number, Math::max);
        return number;
    }

    /**
     * The number of a game that has neither a bowler nor a column. A team's own games come after the bowlers' games. Its
     * vacancies fill those games in turn, and then start again, since a team may be short of several bowlers.
     */
    public int ofTeam(SheetLine line, Optional<String> team, int bowlersGames) {
        int count = listed.merge(new SeatKey(line.owner(), team), 1, Integer::sum);
        if (!line.is(LineUpEntry.Kind.VACANCY)) {
            return bowlersGames + count;
        }
        return bowlersGames == 0 ? count : (count - 1) % bowlersGames + 1;
    }
}
