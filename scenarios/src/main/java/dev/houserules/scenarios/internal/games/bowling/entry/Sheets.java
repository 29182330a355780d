package dev.houserules.scenarios.internal.games.bowling.entry;

import com.google.common.collect.Sets;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.bowling.sheet.TableLayout;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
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
        List<GameTable> read = tables(scenario, roster, reading);
        List<List<Fields>> tables = read.stream().map(GameTable::rows).toList();
        games.forEach(roster::addTeam);
        tables.forEach(rows -> rows.forEach(roster::addTeam));
        Sheets sheets = new Sheets(
                scenario.get(BowlingKeys.RULES).orElse(RuleSet.TEN_PIN),
                scenario.get(BowlingKeys.LEAGUE),
                roster,
                reading.scope());
        read.forEach(table -> sheets.layouts.addAll(table.layouts()));
        sheets.addFile(games, false);
        if (sheets.league.isPresent()) {
            sheets.weeks.numberDatesOf(tables);
        }
        for (List<Fields> rows : tables) {
            // A row with neither a player nor a score has named its team, and belongs to no week.
            sheets.addFile(
                    rows.stream()
                            .filter(row -> row.has(BowlingKeys.PLAYER) || !GameEntry.isNotBowled(row))
                            .toList(),
                    true);
        }
        return sheets;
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
    public static Sheets ofRows(List<Fields> rows, RuleSet rules, Roster roster, Scope scope) {
        Sheets sheets = new Sheets(rules, Optional.empty(), roster, scope);
        sheets.addFile(rows, true);
        return sheets;
    }

    private static List<GameTable> tables(Fields scenario, Roster roster, ReadContext reading) {
        RuleSet rules = scenario.get(BowlingKeys.RULES).orElse(RuleSet.TEN_PIN);
        List<GameTable> tables = new ArrayList<>();
        Set<SourceText> seen = Sets.newIdentityHashSet();
        for (Node.Scalar name : scenario.list(BowlingKeys.GAMES_FROM)) {
            reading.open(name).ifPresent(table -> {
                if (seen.add(table)) {
                    tables.add(GameTable.read(table, rules, roster, reading.faults()));
                } else {
                    reading.faults()
                            .add(
                                    name,
                                    Fault.DUPLICATE,
                                    name.shown() + " is listed twice, so its games would count twice");
                }
            });
        }
        return tables;
    }

    private void addFile(List<Fields> games, boolean isTable) {
        int[] weekOf = league.isPresent() ? weeks.ofFile(games, isTable) : new int[games.size()];
        if (league.isPresent()) {
            Arrays.stream(weekOf).distinct().forEach(week -> weekNames.add(Integer.toString(week)));
        }
        int through = league.flatMap(block -> block.get(LeagueKeys.THROUGH)).orElse(Integer.MAX_VALUE);
        for (int i = 0; i < games.size(); i++) {
            if (weekOf[i] <= through) {
                lines.add(line(games.get(i), isTable, weekOf[i]));
            } else if (!isTable) {
                // It may have an `expect` of its own, so it is still scored, but for nobody.
                entries.add(GameEntry.read(games.get(i), entries.size(), rules, roster, scope)
                        .ofNobody());
            }
        }
        if (isTable) {
            PinLimit limit = pinLimit();
            games.forEach(row -> limit.check(row, BowlingKeys.ENTERING_AVERAGE));
        }
    }

    private SheetLine line(Fields game, boolean isRow, int week) {
        boolean nobody = (isRow || league.isPresent() || game.isSet(BowlingKeys.VACANT)) && SheetLine.namesNobody(game);
        if (isRow && GameEntry.isNotBowled(game)) {
            return nobody
                    ? new SheetLine(
                            game,
                            true,
                            week,
                            Optional.of(LineUpEntry.Kind.VACANCY),
                            Optional.empty(),
                            OptionalInt.empty())
                    : new SheetLine(
                            game,
                            true,
                            week,
                            Optional.empty(),
                            game.get(BowlingKeys.PLAYER).flatMap(roster::owner),
                            OptionalInt.empty());
        }
        if (!isRow) {
            checkKeys(game);
        }
        GameEntry entry = nobody
                ? GameEntry.readVacancy(game, entries.size(), rules, roster, scope)
                : GameEntry.read(game, entries.size(), rules, roster, scope);
        entries.add(entry);
        return new SheetLine(
                game, isRow, week, Optional.of(entry.kind()), entry.player(), OptionalInt.of(entries.size() - 1));
    }

    /** A table may have columns that nothing uses, but a key is written on purpose. */
    private void checkKeys(Fields game) {
        Faults faults = scope.faults();
        if (game.isSet(BowlingKeys.VACANT)) {
            game.requireAny(List.of(BowlingKeys.TEAM, BowlingKeys.PLAYER), faults);
        } else if (game.isSet(BowlingKeys.BLIND) || game.has(BowlingKeys.TEAM)) {
            game.require(BowlingKeys.PLAYER, faults);
        }
        if (league.isEmpty()) {
            for (Key<?> key : List.of(BowlingKeys.WEEK, BowlingKeys.LANE, BowlingKeys.OPPONENT)) {
                if (game.has(key)) {
                    faults.warnOnce(
                            game.keyAt(key),
                            key + " does nothing without a `league` block; add `league: {}` to score a season");
                }
            }
        }
    }
}
