package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.Fixture.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out fixtures. A <em>column</em> is one round as it is drawn on paper: its sides from top to bottom, with null for a bye. */
final class BracketLayout {
    @SuppressWarnings("ArrayRecordComponent") // A private pair that is never compared.
    private record Columns(
            @Nullable Source[] winners, @Nullable Source[] losers) {}

    /** By the size of a bracket, byes included: the first {@linkplain #crossing crossings}, where the general rule is not used. */
    private static final Map<Integer, List<Integer>> CUSTOMARY = Map.of(16, List.of(1, 1));

    /** The same for avoiding rematches, found by simulating the choices. The general rule is already the best for eight lines or fewer. */
    private static final Map<Integer, List<Integer>> FEWEST_REMATCHES =
            Map.of(16, List.of(3, 0), 32, List.of(7, 1, 1), 64, List.of(15, 4, 1, 1));

    private final List<Fixture> fixtures = new ArrayList<>();
    private int round = 1;

    private BracketLayout() {}

    static List<Fixture> of(TournamentFormat format, int size) {
        BracketLayout layout = new BracketLayout();
        switch (format.kind()) {
            case SINGLE_ELIMINATION -> layout.singleElimination(seeded(format.seeding(), size), format.hasThirdPlace());
            case DOUBLE_ELIMINATION ->
                layout.doubleElimination(seeded(format.seeding(), size), format.avoidsRematches(), format.hasReset());
            case ROUND_ROBIN -> layout.roundRobin(size);
            case STEPLADDER -> layout.stepladder(size);
        }
        return List.copyOf(layout.fixtures);
    }

    private static @Nullable Source[] seeded(Seeding seeding, int size) {
        int lines = Integer.highestOneBit(size - 1) * 2;
        int withoutBye = 2 * size - lines;
        @Nullable Source[] column = new Source[lines];
        for (int line = 0; line < lines; line++) {
            if (seeding == Seeding.RANKED) {
                int rank = rankAt(line, lines);
                column[line] = rank < size ? new Source.Entrant(rank) : null;
            } else if (line < withoutBye) {
                column[line] = new Source.Entrant(line);
            } else if (line % 2 == 0) {
                column[line] = new Source.Entrant((line + withoutBye) / 2);
            }
        }
        return column;
    }

    /** The rank, from 0, that starts on a line. Four lines hold 0 3 1 2; for eight, each gains an opponent: 0 7 3 4 1 6 2 5. */
    private static int rankAt(int line, int lines) {
        if (lines == 1) {
            return 0;
        }
        int favourite = rankAt(line / 2, lines / 2);
        return line % 2 == 0 ? favourite : lines - 1 - favourite;
    }

    private void singleElimination(@Nullable Source[] entrants, boolean thirdPlace) {
        Columns last = new Columns(entrants, new Source[0]);
        for (; last.winners.length > 1; round++) {
            if (thirdPlace && last.losers.length == 2) {
                pairOff(Stage.THIRD_PLACE, last.losers);
            }
            last = pairOff(Stage.MAIN, last.winners);
        }
    }

    private void doubleElimination(@Nullable Source[] entrants, boolean avoidsRematches, boolean reset) {
        List<Integer> chosen =
                (avoidsRematches ? FEWEST_REMATCHES : CUSTOMARY).getOrDefault(entrants.length, List.of());
        Columns upper = pairOff(Stage.MAIN, entrants);
        @Nullable Source[] lower = upper.losers;
        for (int drop = 0; upper.winners.length > 1; drop++) {
            round++;
            upper = pairOff(Stage.MAIN, upper.winners);
            @Nullable Source[] survivors = pairOff(Stage.LOSERS, lower).winners;
            round++;
            int crossing = crossing(drop, survivors.length, chosen);
            @Nullable Source[] mixed = new Source[2 * survivors.length];
            for (int i = 0; i < survivors.length; i++) {
                mixed[2 * i] = upper.losers[i ^ crossing];
                mixed[2 * i + 1] = survivors[i];
            }
            lower = pairOff(Stage.LOSERS, mixed).winners;
        }
        round++;
        int grandFinal = add(Stage.GRAND_FINAL, requireNonNull(upper.winners[0]), requireNonNull(lower[0]));
        if (reset) {
            round++;
            add(Stage.RESET, new Source.LoserOf(grandFinal), new Source.WinnerOf(grandFinal));
        }
    }

    /**
     * Chooses which loser from the winners' bracket joins each line of the losers' bracket, as a mask to flip the line's
     * number by. The order changes each round, which delays rematches.
     */
    private static int crossing(int drop, int lines, List<Integer> chosen) {
        if (drop < chosen.size()) {
            return chosen.get(drop);
        }
        int reversed = lines - 1;
        int halvesSwapped = lines / 2;
        return switch (drop % 4) {
            case 0 -> reversed;
            case 1 -> halvesSwapped;
            case 2 -> reversed ^ halvesSwapped;
            default -> 0;
        };
    }

    /** The circle method: the first stays put and the rest rotate. In an odd field, one seat is empty. */
    private void roundRobin(int size) {
        Source[] entrants = new Source[size];
        Arrays.setAll(entrants, Source.Entrant::new);
        int seats = size + size % 2;
        for (; round < seats; round++) {
            for (int seat = 0; seat < seats / 2; seat++) {
                int one = seatedAt(seat, seats);
                int other = seatedAt(seats - 1 - seat, seats);
                if (Math.max(one, other) < size) {
                    add(Stage.MAIN, entrants[Math.min(one, other)], entrants[Math.max(one, other)]);
                }
            }
        }
    }

    private int seatedAt(int seat, int seats) {
        return seat == 0 ? 0 : 1 + Math.floorMod(seat - round, seats - 1);
    }

    private void stepladder(int size) {
        Source climber = new Source.Entrant(size - 1);
        for (; round < size; round++) {
            climber = new Source.WinnerOf(add(Stage.MAIN, new Source.Entrant(size - 1 - round), climber));
        }
    }

    private Columns pairOff(Stage stage, @Nullable Source[] column) {
        Columns next = new Columns(new Source[column.length / 2], new Source[column.length / 2]);
        for (int i = 0; i < next.winners.length; i++) {
            Source first = column[2 * i];
            Source second = column[2 * i + 1];
            if (first == null || second == null) {
                next.winners[i] = first == null ? second : first;
            } else {
                int fixture = add(stage, first, second);
                next.winners[i] = new Source.WinnerOf(fixture);
                next.losers[i] = new Source.LoserOf(fixture);
            }
        }
        return next;
    }

    private int add(Stage stage, Source first, Source second) {
        fixtures.add(new Fixture(fixtures.size(), stage, round, first, second));
        return fixtures.size() - 1;
    }
}
