package dev.houserules.scenarios.internal.bowling.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.houserules.scenarios.internal.read.CsvCell;
import dev.houserules.scenarios.internal.read.CsvRow;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Settles which column has which role, from what the headings claim, what stands beside them and what they hold. */
final class ColumnChoice {
    private final CsvRow header;
    private final Map<Integer, Heading> claims;
    private final ColumnContents contents;
    private final Faults faults;

    /** Why each column that claimed a role does not have it. */
    private final Map<Integer, String> reasons = new TreeMap<>();

    ColumnChoice(TableBlock block, ColumnContents contents, Faults faults) {
        this.header = block.header();
        this.claims = new TreeMap<>(block.headings());
        this.contents = contents;
        this.faults = faults;
    }

    /** Gives nothing if the header is at fault. */
    Optional<Columns> choose() {
        int before = faults.count();
        refuseNearMisses();
        chooseGames();
        chooseSeries();
        choosePlayer();
        List<Integer> scores = new Columns(claims).scores();
        ignore(
                Role.AVERAGE,
                column -> contents.holdsRowMeans(column, scores),
                "it is worked out from each row's own games");
        ignore(Role.AVERAGE, column -> !isStandard(column) && contents.holdsOnlyWords(column), "it holds words");
        ignore(Role.GAME_NUMBER, column -> has(Role.GAME) || !contents.holdsOnlyWholeNumbers(column), "");
        settleRivals();
        if (faults.count() == before) {
            refuseWhatCannotBeRead();
        }
        ignore(Role.FRAME_NUMBER, column -> true, "");
        warn();
        return faults.count() == before ? Optional.of(new Columns(claims)) : Optional.empty();
    }

    /** How each column was understood, once that is chosen. */
    List<TableLayout.Column> explain() {
        List<TableLayout.Column> columns = new ArrayList<>();
        for (int column : new TreeSet<>(Sets.union(header.cells().keySet(), claims.keySet()))) {
            Heading heading = claims.get(column);
            String reason = reasons.getOrDefault(column, "");
            columns.add(new TableLayout.Column(
                    Integer.toString(column + 1),
                    header.cell(column).map(CsvCell::text).orElse(""),
                    heading != null ? heading.meaning() : reason.isEmpty() ? "ignored" : "ignored: " + reason));
        }
        return columns;
    }

    private void refuseNearMisses() {
        header.cells().forEach((column, cell) -> {
            if (!claims.containsKey(column)) {
                Heading.nearMiss(cell.text())
                        .ifPresent(meant -> faults.add(
                                cell,
                                Fault.UNKNOWN_KEY,
                                "a table has no column " + cell.shown() + "; did you mean `" + meant
                                        + "`? If not, give it another name"));
            }
        });
    }

    /** A table's games are written in one way: the one that tells most about them. */
    private void chooseGames() {
        if (of(Role.GAME).size() == 1 && of(Role.SCORE).stream().anyMatch(this::isStandard)) {
            ignore(
                    Role.GAME,
                    column -> !isStandard(column) && !claim(column).numbers().equals(List.of(1)),
                    "");
        }
        boolean hasScores = has(Role.SCORE) || has(Role.GAME);
        for (Role part : List.of(Role.FRAME_BALL, Role.BALL, Role.FRAME)) {
            boolean tooFew = of(part).size() < (hasScores || part == Role.BALL ? 10 : 2);
            ignore(part, column -> tooFew, "");
        }
        if (has(Role.FRAME)
                && of(Role.SCORE).stream().anyMatch(score -> contents.framesHoldScores(of(Role.FRAME), score))) {
            ignore(Role.FRAME, column -> true, "the frames hold scores, not balls");
        }
        if (has(Role.FRAME_BALL) || has(Role.BALL) || has(Role.FRAME)) {
            for (Role count : List.of(Role.MARKS, Role.ROLLS)) {
                ignore(count, contents::holdsOnlyWholeNumbers, "such a column is a count");
            }
        }
        boolean found = Stream.of(Role.ROLLS, Role.MARKS, Role.LEAVES).anyMatch(this::has);
        for (Role way : List.of(Role.FRAME_BALL, Role.BALL, Role.FRAME, Role.GAME)) {
            if (found) {
                ignore(way, column -> true, "other columns give the games");
            }
            found |= has(way);
        }
    }

    private void chooseSeries() {
        if (!has(Role.GAME)) {
            ignore(Role.SERIES, column -> true, "");
            return;
        }
        List<Integer> games = of(Role.GAME);
        claims.replaceAll((column, heading) -> switch (heading.role()) {
            case SCORE -> heading.as(Role.SERIES);
            case TOTALS -> new Heading(Role.SERIES, Heading.Fit.LOOSE, List.of());
            default -> heading;
        });
        ignore(Role.SERIES, contents::holdsOnlyWords, "it holds words");
        ignore(Role.SERIES, column -> contents.holdsSeriesNumbers(column, games), "it numbers the series");
        ignore(
                Role.SERIES,
                column -> contents.exceedsTheGames(column, games),
                "it is more than the games add up to in every row, so it is taken to include handicap");
    }

    /** Beside `rolls`, `marks` or `leaves`, a `name` is the game's. Elsewhere it is the player's, unless another column is. */
    private void choosePlayer() {
        boolean hasNotation =
                claims.values().stream().anyMatch(heading -> heading.role().isNotation());
        if (!hasNotation && !has(Role.PLAYER) && !has(Role.FIRST_NAME)) {
            for (int name : of(Role.NAME)) {
                if (of(Role.LAST_NAME).stream().anyMatch(surname -> contents.addsWordsTo(surname, name))) {
                    claims.put(name, claim(name).as(Role.FIRST_NAME));
                }
            }
        }
        if (!hasNotation && of(Role.PLAYER).stream().noneMatch(this::isStandard)) {
            of(Role.NAME).forEach(column -> claims.put(column, claim(column).as(Role.PLAYER)));
        }
        if (has(Role.FIRST_NAME) && has(Role.LAST_NAME)) {
            ignore(Role.PLAYER, column -> claim(column).fit() == Heading.Fit.LOOSE, "other columns name the bowler");
        }
        if (has(Role.PLAYER)) {
            ignore(Role.FIRST_NAME, column -> true, "another column names the bowler");
            ignore(Role.LAST_NAME, column -> true, "another column names the bowler");
        } else if (!hasNotation
                && !new Columns(claims).namesPlayers()
                && header.cell(0).isEmpty()
                && contents.holdsOnlyWords(0)) {
            claims.put(0, new Heading(Role.PLAYER, Heading.Fit.LOOSE, List.of()));
            faults.warn(header.first(), "the first column has no heading, and is taken to name the bowlers");
        }
    }

    private void settleRivals() {
        Map<Heading, Integer> winners = new HashMap<>();
        for (int column : claims.keySet().stream()
                .sorted(Comparator.comparing(column -> claim(column).fit()))
                .toList()) {
            Heading heading = claim(column);
            Integer winner =
                    winners.putIfAbsent(new Heading(heading.role(), Heading.Fit.EXACT, heading.numbers()), column);
            if (winner == null) {
                continue;
            }
            if (heading.fit() == claim(winner).fit()
                    && (heading.fit() == Heading.Fit.STANDARD || heading.role().isNumbered())) {
                faults.add(cell(column), Fault.DUPLICATE, cell(column).shown() + " repeats an earlier column");
            } else {
                claims.remove(column);
                reasons.put(column, cell(winner).shown() + " is used instead");
            }
        }
    }

    private void refuseWhatCannotBeRead() {
        Columns columns = new Columns(claims);
        boolean hasBalls =
                columns.find(role -> role.isNotation() || role.isPartOfGame()).isPresent();
        if (Stream.of(Role.ROLLS, Role.MARKS, Role.LEAVES).filter(this::has).count() > 1) {
            refuse(
                    header.first(),
                    Fault.BAD_VALUE,
                    "a table has only one of the columns `rolls`, `marks` and `leaves`");
        } else if (!hasBalls && has(Role.TOTALS)) {
            refuse(
                    cell(of(Role.TOTALS).get(0)),
                    Fault.BAD_VALUE,
                    "`totals` checks frames, so it needs `rolls`, `marks` or `leaves`; a final score goes under `score`");
        } else if (!hasBalls
                && !has(Role.GAME)
                && of(Role.FRAME_NUMBER).stream().anyMatch(this::countsFrames)) {
            refuse(
                    cell(of(Role.FRAME_NUMBER).get(0)),
                    Fault.BAD_VALUE,
                    "this table has a row for each frame; give each game one row, with columns `Frame 1` to `Frame 10`");
        } else if (has(Role.FRAME) && contents.holdRunningTotals(columns.of(Role.FRAME))) {
            refuse(
                    cell(of(Role.FRAME).get(0)),
                    Fault.BAD_VALUE,
                    "these frames hold running totals, not balls; head the last one `Score`, or write each frame's balls, as in 7/");
        } else if (!hasBalls && columns.scores().isEmpty()) {
            refuse(
                    header.first(),
                    Fault.MISSING_KEY,
                    "this table has no games: it needs a column `rolls`, `marks`, `leaves`, `score`, `Game 1` or `Frame 1`");
        } else if (!hasBalls && !has(Role.GAME)) {
            refuseSumOfUnknownColumns(of(Role.SCORE).get(0));
        }
    }

    private boolean countsFrames(int column) {
        return contents.cells(column).map(CsvCell::text).collect(toSet()).containsAll(List.of("1", "2"));
    }

    /** Under `Round 1,Round 2,Total`, the total would otherwise be read as one game. */
    private void refuseSumOfUnknownColumns(int score) {
        List<Integer> numbered = header.cells().keySet().stream()
                .filter(column -> !claims.containsKey(column)
                        && !HeadingWords.of(cell(column).text()).numbers().isEmpty())
                .toList();
        if (numbered.size() > 1 && numbered.size() < 10 && contents.isSumOf(score, numbered)) {
            refuse(
                    cell(numbered.get(0)),
                    Fault.BAD_VALUE,
                    cell(score).shown()
                            + " adds up this column and others, so it is not one game; if they are games, head them `Game 1`, `Game 2` and so on");
        } else if (IntStream.rangeClosed(3, Math.min(9, score))
                .anyMatch(count -> addsUpTheColumnsBefore(score, count))) {
            refuse(
                    cell(score),
                    Fault.BAD_VALUE,
                    cell(score).shown()
                            + " adds up the columns before it, so it is not one game; if they are games, head them `Game 1`, `Game 2` and so on, in one row");
        }
    }

    private boolean addsUpTheColumnsBefore(int score, int count) {
        List<Integer> parts = IntStream.range(score - count, score).boxed().toList();
        return parts.stream()
                        .allMatch(column ->
                                (!claims.containsKey(column) || claim(column).role() == Role.GAME_NUMBER)
                                        && contents.cells(column).findAny().isPresent()
                                        && contents.holdsOnlyWholeNumbers(column))
                && contents.isSumOf(score, parts);
    }

    private void refuse(Node at, String reason, String cause) {
        faults.add(at, reason, cause + ". The headings found are " + header.shown());
    }

    /** One notice for each reason that columns are ignored for. */
    private void warn() {
        Map<String, List<CsvCell>> ignored = new LinkedHashMap<>();
        header.cells().forEach((column, cell) -> {
            if (!claims.containsKey(column)) {
                ignored.computeIfAbsent(reasons.getOrDefault(column, ""), reason -> new ArrayList<>())
                        .add(cell);
            }
        });
        ignored.forEach((reason, cells) -> faults.warnOnce(
                cells.get(0),
                "ignoring " + cells.stream().map(Node::shown).collect(joining(", "))
                        + (reason.isEmpty() ? "" : ": " + reason)));
        of(Role.GAME).stream()
                .map(this::cell)
                .filter(cell -> ScoreCell.number(cell).isPresent())
                .findFirst()
                .ifPresent(cell -> faults.warnOnce(cell, "the columns headed 1, 2 and so on are taken to be games"));
    }

    private void ignore(Role role, IntPredicate when, String reason) {
        for (int column : of(role)) {
            if (when.test(column)) {
                claims.remove(column);
                reasons.put(column, reason);
            }
        }
    }

    private List<Integer> of(Role role) {
        return claims.keySet().stream()
                .filter(column -> claim(column).role() == role)
                .toList();
    }

    private boolean has(Role role) {
        return !of(role).isEmpty();
    }

    private boolean isStandard(int column) {
        return claim(column).fit() == Heading.Fit.STANDARD;
    }

    private Heading claim(int column) {
        return requireNonNull(claims.get(column));
    }

    private CsvCell cell(int column) {
        return header.cell(column).orElseThrow();
    }
}
