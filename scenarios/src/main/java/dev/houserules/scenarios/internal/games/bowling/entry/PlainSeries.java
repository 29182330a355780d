package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Settles each game's handicap and team in a scenario that has no {@code league} block. */
public final class PlainSeries {
    private final Roster roster;
    private final Handicap handicap;
    private final Faults faults;

    /** Those whose average differs from row to row, with the one in force at the row that is being read. */
    private final Map<String, Integer> changing = new HashMap<>();

    private final Set<String> warned = new HashSet<>();

    private PlainSeries(Roster roster, Handicap handicap, Faults faults) {
        this.roster = roster;
        this.handicap = handicap;
        this.faults = faults;
    }

    public static List<GameEntry> read(Sheets sheets, Roster roster, Handicap handicap, Faults faults) {
        PlainSeries series = new PlainSeries(roster, handicap, faults);
        List<SheetLine> lines =
                sheets.lines.stream().filter(PlainSeries::mayCountForSomeone).toList();
        lines.forEach(line -> line.owner()
                .ifPresent(owner -> roster.describe(
                        owner,
                        line.written().bowler().team(),
                        line.written().place().at())));
        series.readAverages(lines);
        List<GameEntry> entries = new ArrayList<>(sheets.entries);
        for (SheetLine line : lines) {
            line.average()
                    .ifPresent(average -> line.owner().ifPresent(owner -> series.changing.replace(owner, average)));
            line.entry().ifPresent(index -> entries.set(index, series.settle(line, entries.get(index))));
        }
        series.changing.forEach(roster::setAverage);
        return entries;
    }

    /** A game that is written with no player, as in a file of tests, has nothing to settle. */
    private static boolean mayCountForSomeone(SheetLine line) {
        return line.isRow() || line.owner().isPresent() || !line.is(LineUpEntry.Kind.BOWLED);
    }

    private void readAverages(List<SheetLine> lines) {
        Map<String, SheetLine> firsts = new LinkedHashMap<>();
        for (SheetLine line : lines) {
            if (line.owner().isPresent() && line.average().isPresent()) {
                String owner = line.owner().get();
                int first = average(firsts.computeIfAbsent(owner, name -> line));
                if (first != average(line)) {
                    changing.put(owner, roster.averageOf(owner).orElse(first));
                }
            }
        }
        firsts.forEach((owner, first) -> {
            if (!changing.containsKey(owner)) {
                roster.takeAverage(owner, first.written().bowler().average().orElseThrow());
            }
        });
    }

    private static int average(SheetLine row) {
        return row.average().orElseThrow();
    }

    private GameEntry settle(SheetLine line, GameEntry entry) {
        Optional<Integer> average = line.owner().isEmpty()
                ? line.average().or(() -> line.listedPlayer(roster).flatMap(roster::averageOf))
                : line.owner().map(changing::get).or(() -> line.owner().flatMap(roster::averageOf));
        int pins = average.map(handicap::forAverage).orElse(0);
        if (average.isEmpty()
                && !handicap.equals(Handicap.NONE)
                && entry.bowlers().isEmpty()) {
            line.bowler(roster)
                    .filter(warned::add)
                    .ifPresent(bowler -> faults.warn(line.at(), bowler + " has no average, and so gets no handicap"));
        }
        StatedHandicap.of(line, handicap, faults)
                .filter(stated -> average.isPresent())
                .flatMap(stated -> stated.check(line.owner().orElse("the vacancy"), pins))
                .ifPresent(warning -> faults.warnOnce(warning.at(), warning.text()));
        if (entry.kind() != LineUpEntry.Kind.BOWLED) {
            return entry.counted(pins, line.team(roster));
        }
        return line.owner().filter(changing::containsKey).isPresent() ? entry.counted(pins, Optional.empty()) : entry;
    }
}
