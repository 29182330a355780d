package dev.houserules.scenarios.internal.bowling;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.CsvCell;
import dev.houserules.scenarios.internal.read.CsvReader;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each column of a table means. */
final class Columns {
    enum Role {
        ROLLS,
        MARKS,
        LEAVES,
        SCORE,
        TOTALS,
        NUMBERED_GAME,
        PLAYER,
        NAME,
        TEAM,
        AVERAGE,
        RULES
    }

    private static final Pattern NUMBERED_GAME = Pattern.compile("game#?\\d{1,3}");

    /** Beside balls, such a column is the check, unless a plain `score` is. Elsewhere it may include a handicap. */
    private static final Pattern LONG_SCORE = Pattern.compile("(total|final|expected|game|scratch)(score|total)");

    private static final Map<String, Role> HEADINGS = new TreeMap<>(Map.ofEntries(
            Map.entry("rolls", Role.ROLLS),
            Map.entry("marks", Role.MARKS),
            Map.entry("leaves", Role.LEAVES),
            Map.entry("score", Role.SCORE),
            Map.entry("total", Role.SCORE),
            Map.entry("totals", Role.TOTALS),
            Map.entry("player", Role.PLAYER),
            Map.entry("bowler", Role.PLAYER),
            Map.entry("name", Role.NAME),
            Map.entry("team", Role.TEAM),
            Map.entry("average", Role.AVERAGE),
            Map.entry("avg", Role.AVERAGE),
            Map.entry("enteringaverage", Role.AVERAGE),
            Map.entry("rules", Role.RULES)));

    /** Ordinary headings that happen to be a letter away from ours. */
    private static final Set<String> INNOCENT =
            Set.of("game", "games", "term", "played", "bowled", "store", "role", "roles");

    private final Map<Role, Integer> byRole = new EnumMap<>(Role.class);
    private final List<Integer> numberedGames = new ArrayList<>();
    private int width;

    /** How much a cell looks like a heading of ours. */
    static int likeness(String heading) {
        return roleOf(heading).isPresent() ? 2 : nearMiss(heading).isPresent() ? 1 : 0;
    }

    void read(CsvReader.Row header, Faults faults) {
        NavigableMap<Integer, CsvCell> cells = header.cells();
        NavigableMap<Integer, Integer> games = new TreeMap<>();
        List<CsvCell> ignored = new ArrayList<>();
        width = cells.lastKey() + 1;
        cells.forEach((column, cell) -> {
            Role role = roleOf(cell.text()).orElse(null);
            if (role == null) {
                ignored.add(cell);
            } else if ((role == Role.NUMBERED_GAME
                            ? games.put(Integer.valueOf(cell.text().replaceAll("\\D", "")), column)
                            : byRole.put(role, column))
                    != null) {
                faults.add(cell, Fault.DUPLICATE, cell.shown() + " repeats an earlier column");
            }
        });
        ignored.removeIf(cell -> refuseNearMiss(cell, faults));
        if (balls().isPresent()) {
            cells.forEach((column, cell) -> {
                if (LONG_SCORE.matcher(Words.fold(cell.text())).matches()
                        && byRole.putIfAbsent(Role.SCORE, column) == null) {
                    ignored.remove(cell);
                }
            });
            games.values().forEach(column -> ignored.add(cells.get(column)));
        } else {
            numberedGames.addAll(games.values());
        }
        if (!ignored.isEmpty()) {
            faults.warn(
                    ignored.get(0),
                    "ignoring " + ignored.stream().map(Node::shown).collect(joining(", ")));
        }
        check(cells, faults);
    }

    private void check(NavigableMap<Integer, CsvCell> cells, Faults faults) {
        Node first = cells.values().iterator().next();
        if (Stream.of(Role.ROLLS, Role.MARKS, Role.LEAVES)
                        .filter(byRole::containsKey)
                        .count()
                > 1) {
            faults.add(first, Fault.BAD_VALUE, "a table has only one of the columns `rolls`, `marks` and `leaves`");
        }
        if (balls().isEmpty() && byRole.containsKey(Role.TOTALS)) {
            faults.add(
                    requireNonNull(cells.get(byRole.get(Role.TOTALS))),
                    Fault.BAD_VALUE,
                    "`totals` checks frames, so it needs `rolls`, `marks` or `leaves`; a final score goes under `score`");
        }
        if (balls().isEmpty() && scores().isEmpty() && faults.isEmpty()) {
            faults.add(
                    first,
                    Fault.MISSING_KEY,
                    "this table has no games: it needs a column `rolls`, `marks`, `leaves`, `score` or `Game 1`");
        }
    }

    private static boolean refuseNearMiss(CsvCell cell, Faults faults) {
        Optional<String> meant = nearMiss(cell.text());
        meant.ifPresent(heading -> faults.add(
                cell,
                Fault.UNKNOWN_KEY,
                "a table has no column " + cell.shown() + "; did you mean `" + heading
                        + "`? If not, give it another name"));
        return meant.isPresent();
    }

    private static Optional<String> nearMiss(String heading) {
        String word = Words.fold(heading);
        String letters = word.replaceFirst("\\d{1,3}$", "");
        if (!letters.equals(word) && !letters.equals("name") && Words.distance(letters, "game") == 1) {
            return Optional.of("Game " + word.substring(letters.length()));
        }
        return INNOCENT.contains(word)
                ? Optional.empty()
                : HEADINGS.keySet().stream()
                        .filter(known -> known.length() > 3 && Words.distance(word, known) == 1)
                        .findFirst();
    }

    private static Optional<Role> roleOf(String heading) {
        String word = Words.fold(heading).replace(".", "");
        return NUMBERED_GAME.matcher(word).matches()
                ? Optional.of(Role.NUMBERED_GAME)
                : Optional.ofNullable(HEADINGS.get(word));
    }

    Optional<Role> balls() {
        return Stream.of(Role.ROLLS, Role.MARKS, Role.LEAVES)
                .filter(byRole::containsKey)
                .findFirst();
    }

    /** The columns that hold games known by their totals. */
    List<Integer> scores() {
        return numberedGames.isEmpty() && byRole.containsKey(Role.SCORE)
                ? List.of(byRole.get(Role.SCORE))
                : numberedGames;
    }

    /** Beside numbered games, a score is their sum. */
    Optional<CsvCell> series(CsvReader.Row row) {
        return numberedGames.isEmpty() ? Optional.empty() : cell(row, Role.SCORE);
    }

    /** Whether a row says just what the header does, as where two sheets were pasted together. */
    boolean isHeader(CsvReader.Row row) {
        return byRole.entrySet().stream()
                        .allMatch(column -> cell(row, column.getKey())
                                .flatMap(cell -> roleOf(cell.text()))
                                .equals(Optional.of(column.getKey())))
                && row.cells().values().stream()
                        .allMatch(cell -> ValueReaders.decimal(cell.text()).isEmpty());
    }

    /** The column that says whose row it is. In a table of totals with no `player`, that is `name`. */
    Role owner() {
        return balls().isEmpty() && !has(Role.PLAYER) ? Role.NAME : Role.PLAYER;
    }

    boolean has(Role role) {
        return byRole.containsKey(role);
    }

    int width() {
        return width;
    }

    Optional<CsvCell> cell(CsvReader.Row row, Role role) {
        return Optional.ofNullable(byRole.get(role)).map(row.cells()::get);
    }
}
