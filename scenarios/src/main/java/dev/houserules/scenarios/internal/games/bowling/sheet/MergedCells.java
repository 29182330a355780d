package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Columns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Role;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ScoreCell;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A spreadsheet saves a merged cell on its first row only. This gives its team, bowler, week or date to the rows below. */
final class MergedCells {
    private static final Pattern DITTO = Pattern.compile("[\"“”„〃]|''");

    /** Any team may have a row of such a name, so it belongs to none of them. */
    private static final Pattern NOBODY = Pattern.compile("(?i)vacan(t|cy)|" + RowReader.BLIND.pattern());

    private static final List<Role> NAMING =
            List.of(Role.PLAYER, Role.TEAM, Role.WEEK, Role.DATE, Role.LANE, Role.OPPONENT);

    private final Set<String> teams = new HashSet<>();
    private final Map<String, String> knownTeams;
    private final Faults faults;

    /** The known teams are by bowler. */
    MergedCells(Map<String, String> knownTeams, Faults faults) {
        this.knownTeams = new HashMap<>(knownTeams);
        this.faults = faults;
        teams.addAll(knownTeams.values());
    }

    /** Takes note of the teams that a block names. Every block is noted before any is filled. */
    void note(List<CsvRow> rows, Columns columns) {
        for (CsvRow row : rows) {
            columns.cell(row, Role.TEAM).filter(team -> !isDitto(team)).ifPresent(team -> {
                teams.add(team.text());
                columns.player(row)
                        .filter(player -> !NOBODY.matcher(player.text()).matches())
                        .ifPresent(player -> knownTeams.putIfAbsent(player.text(), team.text()));
            });
        }
    }

    boolean isTeam(String name) {
        return teams.contains(name);
    }

    /** The rows of a block, with its merged cells filled in. The empty rows are those of the whole table. */
    List<CsvRow> fill(List<CsvRow> rows, Columns columns, WeekTitles titles, NavigableSet<Integer> emptyRows) {
        List<CsvRow> filled = new ArrayList<>(rows);
        NAMING.forEach(role -> columns.of(role).forEach(column -> fillDittos(filled, column)));
        Optional<Role> when = columns.find(role -> role == Role.WEEK || role == Role.DATE);
        when.ifPresent(role -> fillWeeks(filled, columns.of(role).get(0), role));
        if (columns.has(Role.PLAYER) && columns.has(Role.GAME_NUMBER)) {
            fillPlayers(filled, columns);
        }
        if (columns.has(Role.TEAM) && columns.namesPlayers()) {
            List<Optional<String>> weeks = filled.stream()
                    .map(row -> when.isPresent()
                            ? columns.cell(row, when.get()).map(CsvCell::text)
                            : titles.over(row).map(Node.Scalar::text))
                    .toList();
            int start = 0;
            for (int end = 1; end <= filled.size(); end++) {
                if (end == filled.size() || !weeks.get(end).equals(weeks.get(start))) {
                    fillTeams(filled.subList(start, end), columns, emptyRows);
                    start = end;
                }
            }
        }
        return filled;
    }

    private static void fillDittos(List<CsvRow> rows, int column) {
        for (int index = 1; index < rows.size(); index++) {
            CsvRow row = rows.get(index);
            Optional<CsvCell> above = rows.get(index - 1).cell(column);
            if (above.isPresent()
                    && row.cell(column).filter(MergedCells::isDitto).isPresent()) {
                rows.set(index, row.with(column, above.get()));
            }
        }
    }

    static boolean isDitto(CsvCell cell) {
        return DITTO.matcher(cell.text()).matches();
    }

    /** Where each game has a row, a nameless row goes on from the one above if it has the next number. */
    private void fillPlayers(List<CsvRow> rows, Columns columns) {
        for (int index = 1; index < rows.size(); index++) {
            CsvRow row = rows.get(index);
            CsvRow above = rows.get(index - 1);
            Optional<CsvCell> player = columns.cell(above, Role.PLAYER);
            if (player.isPresent()
                    && columns.player(row).isEmpty()
                    && columns.cell(row, Role.TEAM).isEmpty()
                    && gameNumber(row, columns) == gameNumber(above, columns) + 1) {
                rows.set(index, row.with(columns.of(Role.PLAYER).get(0), player.get()));
                faults.warnOnce(row.last(), "games with no bowler beside them are counted for the bowler named above");
            }
        }
    }

    private static int gameNumber(CsvRow row, Columns columns) {
        return columns.cell(row, Role.GAME_NUMBER).flatMap(ScoreCell::whole).orElse(-1);
    }

    /** The rows are those of one week. */
    private void fillTeams(List<CsvRow> rows, Columns columns, NavigableSet<Integer> emptyRows) {
        int column = columns.of(Role.TEAM).get(0);
        Set<String> named = new HashSet<>();
        boolean eachNamedOnce =
                rows.stream().flatMap(row -> row.cell(column).stream()).allMatch(team -> named.add(team.text()));
        CsvCell team = null;
        int lastRow = 0;
        for (int index = 0; index < rows.size(); index++) {
            CsvRow row = rows.get(index);
            Node.Scalar player = columns.player(row).orElse(null);
            if (row.cell(column).isPresent()) {
                team = row.cell(column).get();
                lastRow = Objects.requireNonNullElse(emptyRows.higher(row.number()), Integer.MAX_VALUE);
            } else if (team != null && player != null && !isTeam(player.text())) {
                boolean reaches = eachNamedOnce && row.number() < lastRow;
                String known = knownTeams.get(player.text());
                if (reaches && (known == null || known.equals(team.text()))) {
                    rows.set(index, row.with(column, team));
                } else if (reaches) {
                    faults.warnOnce(
                            player,
                            player.text() + " has no team here, so counts for " + known + " and not for " + team.text()
                                    + " above");
                }
                if (known == null) {
                    faults.warnOnce(
                            player,
                            reaches
                                    ? "bowlers with no team beside them are counted for the team named above"
                                    : "bowlers such as this one count for no team; fill in the team on each of their rows");
                }
            }
        }
    }

    private void fillWeeks(List<CsvRow> rows, int column, Role role) {
        for (int index = 1; index < rows.size(); index++) {
            CsvRow row = rows.get(index);
            Optional<CsvCell> above = rows.get(index - 1).cell(column);
            if (row.cell(column).isEmpty() && above.isPresent()) {
                rows.set(index, row.with(column, above.get()));
                faults.warnOnce(
                        row.first(), "rows with no " + Words.code(role) + " are taken to have the one above them");
            }
        }
    }
}
