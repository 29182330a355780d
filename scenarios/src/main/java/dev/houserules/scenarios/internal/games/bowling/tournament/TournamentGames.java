package dev.houserules.scenarios.internal.games.bowling.tournament;

import com.google.common.collect.Maps;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.League;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonBuilder;
import dev.houserules.scenarios.internal.check.Checker;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.bowling.entry.GameEntry;
import dev.houserules.scenarios.internal.games.bowling.entry.GameTable;
import dev.houserules.scenarios.internal.games.bowling.entry.NumberedGame;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.SheetLine;
import dev.houserules.scenarios.internal.games.bowling.entry.Sheets;
import dev.houserules.scenarios.internal.games.bowling.league.SeasonPlan;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The games of a tournament's own table. No fact reports them, so what their rows expect is checked as they are scored. */
public record TournamentGames(
        List<GameEntry> entries, List<Expect> expects, List<NumberedGame> numbers, List<TableLayout> layouts) {
    private static final Facts<List<GameResult>> FACTS =
            Facts.<List<GameResult>>of("a table").withPart("games", FactTypes.list(GameResult.FACTS), Optional::of);

    static TournamentGames read(GameTable read, RuleSet rules, Roster roster, Faults faults) {
        // A name that the scenario does not know is most likely misspelt.
        List<SheetGame> rows = read.rows().stream()
                .filter(row -> row.namesNobody()
                        || row.bowler()
                                .name()
                                .map(name ->
                                        roster.everyone.resolve(name, faults).isPresent())
                                .orElse(true))
                .toList();
        Scope scope = new Scope(faults);
        Sheets sheets = Sheets.ofRows(rows, rules, roster, scope);
        if (!faults.isEmpty()) {
            return new TournamentGames(List.of(), List.of(), List.of(), List.of());
        }
        for (SheetLine line : sheets.lines) {
            if (line.is(LineUpEntry.Kind.VACANCY) && line.entry().isEmpty()) {
                faults.warnOnce(
                        line.at(),
                        "a vacancy with an empty cell does not count in the tournament; give its score, as in `v120`");
            }
        }
        return new TournamentGames(
                List.copyOf(sheets.entries), scope.expects(), NumberedGame.of(sheets.lines, roster), read.layouts());
    }

    /** Throws {@link FaultException} if a game is illegal, or is not what its row says. */
    EntrantScores play(Optional<Season> season, List<BowlingResult.Line> players, Consumer<Fault> warnings) {
        League scratch = League.start(Handicap.NONE);
        List<GameResult> games = new ArrayList<>();
        entries.forEach(entry -> games.add(entry.play(games.size() + 1, scratch, warnings)));
        List<Fault> problems = Checker.check(expects, new Fact<>(FACTS, games)).problems();
        if (!problems.isEmpty()) {
            throw new FaultException(problems.stream()
                    .limit(Faults.MOST_SHOWN)
                    .map(problem -> new Fault(problem.at(), Fault.BAD_VALUE, problem.text()))
                    .toList());
        }
        return season.isPresent() ? scoresAfter(games, season.get()) : scores(games, players);
    }

    /** Scores the games as the season's coming week would be, blinds and vacancies included. */
    private EntrantScores scoresAfter(List<GameResult> games, Season season) {
        SeasonBuilder finals = Season.builder(season.rules().withEnteringFor(1));
        season.bowlers().forEach(bowler -> finals.setEnteringAverage(bowler.name(), bowler.nextAverage()));
        Map<String, Season.Bowler> byName = Maps.uniqueIndex(season.bowlers(), Season.Bowler::name);
        for (NumberedGame numbered : numbers) {
            GameResult game = games.get(numbered.entry());
            Optional<Season.Bowler> bowler = game.player().map(byName::get);
            Optional<String> team = numbered.team().or(() -> bowler.flatMap(Season.Bowler::team));
            SeasonPlan.lineUpEntry(game.kind(), bowler.map(Season.Bowler::name), team, game.score())
                    .ifPresent(entry -> finals.add(1, numbered.number(), entry));
        }
        return EntrantScores.of(finals.build());
    }

    /** Each game has its bowler's current handicap, and counts for the bowler's own team unless its row names another. */
    private EntrantScores scores(List<GameResult> games, List<BowlingResult.Line> players) {
        Map<String, BowlingResult.Line> byName = Maps.uniqueIndex(players, BowlingResult.Line::name);
        EntrantScores scores = new EntrantScores();
        for (NumberedGame numbered : numbers) {
            GameResult game = games.get(numbered.entry());
            Optional<BowlingResult.Line> bowler = game.player().map(byName::get);
            scores.add(
                    game,
                    numbered.number(),
                    numbered.team().or(() -> bowler.flatMap(BowlingResult.Line::team)),
                    bowler.map(BowlingResult.Line::handicap).orElse(0));
        }
        return scores;
    }
}
