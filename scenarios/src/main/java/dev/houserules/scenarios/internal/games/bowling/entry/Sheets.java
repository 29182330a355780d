package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Reads a scenario's own games and the rows of its tables, in order. */
public final class Sheets {
    public final List<GameEntry> entries = new ArrayList<>();
    public final List<SheetLine> lines = new ArrayList<>();
    public final List<TableLayout> layouts = new ArrayList<>();
    public final Names weekNames = Names.ofThings("week", List.of());

    private final RuleSet rules;
    private final Optional<Fields> league;
    private final Roster roster;
    private final Scope scope;
    private final WeekNumbers weeks;

    private Sheets(RuleSet rules, Optional<Fields> league, Roster roster, Scope scope) {
        this.rules = rules;
        this.league = league;
        this.roster = roster;
        this.scope = scope;
        this.weeks = new WeekNumbers(scope.faults());
    }

    public static Sheets read(Fields scenario, Roster roster, ReadContext reading) {
        List<Fields> games = scenario.list(BowlingKeys.GAMES);
        RuleSet rules = scenario.get(BowlingKeys.RULES).orElse(RuleSet.TEN_PIN);
        List<GameTable> read = GameTable.readAll(scenario.list(BowlingKeys.GAMES_FROM), rules, roster, reading);
        List<List<SheetGame>> tables =
                read.stream().map(table -> rounded(table.rows(), scenario)).toList();
        games.forEach(game -> game.get(BowlingKeys.TEAM).ifPresent(roster::addTeam));
        tables.forEach(rows -> rows.forEach(row -> row.bowler().team().ifPresent(roster::addTeam)));
        Sheets sheets = new Sheets(rules, scenario.get(BowlingKeys.LEAGUE), roster, reading.scope());
        read.forEach(table -> sheets.layouts.addAll(table.layouts()));
        sheets.addListed(games);
        if (sheets.league.isPresent()) {
            sheets.weeks.numberDatesOf(tables);
        }
        for (List<SheetGame> rows : tables) {
            // A row with neither a player nor a score has named its team, and belongs to no week.
            sheets.addRows(rows.stream()
                    .filter(row -> row.bowler().name().isPresent()
                            || row.game().isPresent()
                            || row.note().isPresent())
                    .toList());
        }
        return sheets;
    }

    private static List<SheetGame> rounded(List<SheetGame> rows, Fields scenario) {
        return scenario.get(BowlingKeys.HANDICAP)
                        .filter(BowlingKeys::roundsToNearest)
                        .isPresent()
                ? rows.stream().map(SheetGame::withNearestAverage).toList()
                : rows;
    }

    public PinLimit pinLimit() {
        return PinLimit.of(Stream.concat(Stream.of(rules), entries.stream().map(GameEntry::rules)), scope.faults());
    }

    public void requireGames(Fields scenario) {
        if (lines.stream().anyMatch(line -> line.entry().isPresent())) {
            return;
        }
        Optional<Fields> stopped = league.filter(
                block -> block.has(LeagueKeys.THROUGH) && !weekNames.all().isEmpty());
        scope.faults()
                .add(
                        stopped.map(block -> block.at(LeagueKeys.THROUGH)).orElse(scenario.at(BowlingKeys.GAMES)),
                        Fault.NOTHING_TO_PLAY,
                        "there is nothing to play: "
                                + (stopped.isPresent()
                                        ? "no game was bowled by this week"
                                        : "add `games` or `games-from`"));
    }

    /** Reads rows that are no part of a season. */
    public static Sheets ofRows(List<SheetGame> rows, RuleSet rules, Roster roster, Scope scope) {
        Sheets sheets = new Sheets(rules, Optional.empty(), roster, scope);
        sheets.addRows(rows);
        return sheets;
    }

    private void addListed(List<Fields> games) {
        int[] weekOf = league.isPresent() ? named(weeks.ofListed(games)) : new int[games.size()];
        for (int i = 0; i < games.size(); i++) {
            Fields keys = games.get(i);
            SheetGame game = ListedGames.read(keys);
            if (counts(weekOf[i])) {
                boolean nobody = (league.isPresent() || keys.isSet(BowlingKeys.VACANT)) && game.namesNobody();
                ListedGames.checkPlace(keys, league.isPresent(), scope.faults());
                ListedGames.checkScore(keys, nobody, scope.faults());
                add(game, false, weekOf[i], nobody);
            } else {
                // It may have an `expect` of its own, so it is still scored, but for nobody.
                ListedGames.checkScore(keys, false, scope.faults());
                if (game.game().isPresent()) {
                    entries.add(GameEntry.of(game, false, entries.size(), rules, roster, scope)
                            .ofNobody());
                }
            }
        }
    }

    private void addRows(List<SheetGame> rows) {
        int[] weekOf = league.isPresent() ? named(weeks.ofTable(rows)) : new int[rows.size()];
        for (int i = 0; i < rows.size(); i++) {
            SheetGame row = rows.get(i);
            if (counts(weekOf[i])) {
                add(row, true, weekOf[i], row.namesNobody());
            }
        }
        PinLimit limit = pinLimit();
        rows.forEach(row -> row.bowler().average().ifPresent(average -> limit.check(average, "average")));
    }

    /** Lets expectations name these weeks. */
    private int[] named(int[] weekOf) {
        Arrays.stream(weekOf).distinct().forEach(week -> weekNames.add(Integer.toString(week)));
        return weekOf;
    }

    private boolean counts(int week) {
        return week <= league.flatMap(block -> block.get(LeagueKeys.THROUGH)).orElse(Integer.MAX_VALUE);
    }

    private void add(SheetGame game, boolean isRow, int week, boolean ofNobody) {
        game.note()
                .filter(note -> league.isEmpty() && note.isOfOneGame())
                .ifPresent(
                        note -> scope.faults()
                                .add(
                                        note.at(),
                                        Fault.BAD_VALUE,
                                        note.shown()
                                                + " counts only in the weeks of a season, which needs a scenario with `league: {}`; anywhere else, leave the game out"));
        if (game.game().isPresent()) {
            addGame(game, isRow, week, ofNobody);
        } else {
            addAbsence(game, isRow, week);
        }
    }

    private void addGame(SheetGame game, boolean isRow, int week, boolean ofNobody) {
        GameEntry entry = GameEntry.of(game, ofNobody, entries.size(), rules, roster, scope);
        lines.add(new SheetLine(
                game, isRow, week, Optional.of(entry.kind()), entry.player(), OptionalInt.of(entries.size())));
        entries.add(entry);
    }

    private void addAbsence(SheetGame row, boolean isRow, int week) {
        boolean nobody = row.namesNobody();
        lines.add(new SheetLine(
                row,
                isRow,
                week,
                nobody && row.note().isEmpty() ? Optional.of(LineUpEntry.Kind.VACANCY) : Optional.empty(),
                nobody ? Optional.empty() : row.bowler().name().flatMap(roster::owner),
                OptionalInt.empty()));
    }
}
