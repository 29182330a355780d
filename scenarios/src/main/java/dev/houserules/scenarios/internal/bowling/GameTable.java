package dev.houserules.scenarios.internal.bowling;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.houserules.scenarios.internal.bowling.Columns.Role;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.CsvCell;
import dev.houserules.scenarios.internal.read.CsvReader;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.SourceText;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Restates the rows of a table as the games of a scenario, so that one set of keys reads both. */
final class GameTable {
    private static final Splitter NUMBERS =
            Splitter.on(CharMatcher.anyOf(",;|[]").or(CharMatcher.whitespace())).omitEmptyStrings();

    private static final Pattern SUM_ROW = Pattern.compile("(team|grand|sub)?(totals?|sum|average):?");
    private static final Pattern SUM_OF_SOMEONE = Pattern.compile("(?i)\\s(sub)?totals?:?$");

    private final Set<String> teams = new HashSet<>();
    private final Columns columns = new Columns();
    private final List<Fields> games = new ArrayList<>();
    private final Faults faults;

    private GameTable(Faults faults) {
        this.faults = faults;
    }

    static List<Fields> read(SourceText source, Faults faults) {
        GameTable table = new GameTable(faults);
        CsvReader.read(source, Columns::likeness, header -> table.columns.read(header, faults), table::addRow);
        if (table.games.stream().allMatch(GameTable::isAbsence) && faults.isEmpty()) {
            faults.add(
                    source.start(),
                    Fault.NOTHING_TO_PLAY,
                    "this table has a header but no games, so there is nothing to play");
        }
        return table.games;
    }

    /** Whether a row is of a player who has no score in it. */
    static boolean isAbsence(Fields row) {
        return Stream.of(BowlingKeys.ROLLS, BowlingKeys.MARKS, BowlingKeys.LEAVES, BowlingKeys.TOTAL)
                .noneMatch(row::has);
    }

    private void addRow(CsvReader.Row row) {
        CsvCell first = row.cells().values().iterator().next();
        if (row.cells().lastKey() >= columns.width()) {
            faults.add(
                    requireNonNull(row.cells().get(row.cells().lastKey())),
                    Fault.BAD_VALUE,
                    "this cell has no heading; put quotes around a cell that has commas in it");
            return;
        }
        Optional<Role> balls = columns.balls();
        boolean isSum = (SUM_ROW.matcher(Words.fold(first.text())).matches()
                        || SUM_OF_SOMEONE.matcher(first.text()).find())
                && balls.flatMap(role -> columns.cell(row, role)).isEmpty();
        if (isSum || columns.isHeader(row)) {
            faults.warn(first, "ignoring this row, which " + (isSum ? "adds up the others" : "repeats the header"));
            return;
        }
        if (columns.has(Role.PLAYER) && columns.cell(row, Role.PLAYER).isEmpty()) {
            faults.warn(first, "this row names no player, so it counts in no series");
        }
        List<Node.Entry> common = new ArrayList<>();
        put(common, "player", columns.cell(row, Role.PLAYER));
        put(common, columns.owner() == Role.NAME ? "player" : "name", columns.cell(row, Role.NAME));
        put(common, "team", columns.cell(row, Role.TEAM));
        put(common, "entering-average", columns.cell(row, Role.AVERAGE));
        put(common, "rules", columns.cell(row, Role.RULES));
        if (balls.isPresent()) {
            addGameOfBalls(row, balls.get(), first, common);
            return;
        }
        warnIfTeam(row);
        List<CsvCell> scores = columns.scores().stream()
                .map(row.cells()::get)
                .filter(Objects::nonNull)
                .toList();
        scores.forEach(score -> add(score, common, List.of(entry("total", score, score))));
        if (scores.isEmpty()) {
            add(first, common, List.of());
        }
        columns.series(row)
                .filter(series -> faults.isEmpty())
                .ifPresent(series -> checkSum(series, games.subList(games.size() - scores.size(), games.size())));
    }

    /** A team's own scores may be Baker games, or its players' added up, which would then count twice. */
    private void warnIfTeam(CsvReader.Row row) {
        columns.cell(row, Role.TEAM).ifPresent(team -> teams.add(team.text()));
        columns.cell(row, columns.owner())
                .filter(owner -> teams.contains(owner.text()))
                .ifPresent(team -> faults.warn(
                        team,
                        "these count as more games of the team; if the row adds up its players, call it "
                                + Words.quote(team.text() + " total")));
    }

    private void checkSum(CsvCell series, List<Fields> ofRow) {
        long sum = ofRow.stream()
                .mapToLong(game -> game.get(BowlingKeys.TOTAL).orElse(0))
                .sum();
        if (ValueReaders.wholeLong(0, Long.MAX_VALUE)
                .read(series, "total", faults)
                .filter(written -> written != sum)
                .isPresent()) {
            faults.add(
                    series,
                    Fault.BAD_VALUE,
                    "the games of this row add up to " + sum + ", not " + series.text()
                            + "; if the column includes a handicap, give it another heading");
        }
    }

    private void addGameOfBalls(CsvReader.Row row, Role balls, CsvCell first, List<Node.Entry> common) {
        List<Node.Entry> expected = new ArrayList<>();
        put(expected, "score", columns.cell(row, Role.SCORE));
        columns.cell(row, Role.TOTALS)
                .ifPresent(cell -> expected.add(entry(
                        "totals",
                        cell,
                        new Node.Sequence(
                                cell,
                                NUMBERS.splitToStream(cell.text())
                                        .map(cell::with)
                                        .toList()))));
        Optional<CsvCell> written = columns.cell(row, balls);
        if (written.isEmpty() && expected.isEmpty() && common.isEmpty()) {
            return;
        }
        List<Node.Entry> game = new ArrayList<>(
                List.of(entry(Words.code(balls), first, written.isPresent() ? written.get() : first.with(""))));
        if (!expected.isEmpty()) {
            game.add(entry("expect", first, new Node.Mapping(first, expected)));
        }
        add(first, common, game);
    }

    private void add(Node at, List<Node.Entry> common, List<Node.Entry> own) {
        BowlingKeys.ROW
                .read(
                        new Node.Mapping(
                                at, Stream.concat(common.stream(), own.stream()).toList()),
                        "row",
                        faults)
                .ifPresent(games::add);
    }

    private static void put(List<Node.Entry> entries, String key, Optional<CsvCell> cell) {
        cell.ifPresent(value -> entries.add(entry(key, value, value)));
    }

    private static Node.Entry entry(String key, CsvCell at, Node value) {
        return new Node.Entry(at.with(key), value, false);
    }
}
