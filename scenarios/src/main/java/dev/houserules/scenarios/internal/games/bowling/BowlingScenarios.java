package dev.houserules.scenarios.internal.games.bowling;

import dev.houserules.bowling.Handicap;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.entry.BowlingKeys;
import dev.houserules.scenarios.internal.games.bowling.entry.GameEntry;
import dev.houserules.scenarios.internal.games.bowling.entry.LeagueKeys;
import dev.houserules.scenarios.internal.games.bowling.entry.PinLimit;
import dev.houserules.scenarios.internal.games.bowling.entry.PlainSeries;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.Sheets;
import dev.houserules.scenarios.internal.games.bowling.entry.WeekDates;
import dev.houserules.scenarios.internal.games.bowling.league.SeasonPlan;
import dev.houserules.scenarios.internal.games.bowling.league.SeasonReader;
import dev.houserules.scenarios.internal.games.bowling.odds.OddsPlan;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.PartFacts;
import dev.houserules.scenarios.internal.games.bowling.result.SheetDetails;
import dev.houserules.scenarios.internal.games.bowling.result.WeekFacts;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.games.bowling.tournament.BowlingTournament;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads bowling scenarios. */
public final class BowlingScenarios implements ScenarioGame {
    private static final Form FORM = CommonKeys.FORM.plus(
            "a bowling scenario",
            BowlingKeys.GAMES,
            BowlingKeys.RULES,
            BowlingKeys.HANDICAP,
            BowlingKeys.LEAGUE,
            BowlingKeys.PLAYERS,
            BowlingKeys.GAMES_FROM,
            BowlingTournament.KEY,
            OddsPlan.KEY,
            BowlingKeys.EXPECT);

    @Override
    public Form form() {
        return FORM;
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        Scope scope = reading.scope();
        Faults faults = scope.faults();
        Roster roster = new Roster(faults);
        scope.with(BowlingResult.PLAYER, roster.players).with(BowlingResult.TEAM, roster.teams);
        scenario.get(BowlingKeys.PLAYERS).ifPresent(roster::declare);
        Sheets sheets = Sheets.read(scenario, roster, reading);
        checkPins(scenario, sheets.pinLimit());
        Handicap handicap = scenario.get(BowlingKeys.HANDICAP)
                .map(BowlingScenarios::handicap)
                .orElse(Handicap.NONE);
        Optional<SeasonPlan> season = scenario.get(BowlingKeys.LEAGUE)
                .map(league -> SeasonReader.read(sheets.lines, league, handicap, roster, faults));
        SheetDetails details = season.isPresent()
                ? new SheetDetails(
                        WeekDates.of(sheets.lines),
                        roster.players.all().stream()
                                .filter(name -> roster.teamOf(name).isPresent())
                                .collect(Collectors.toUnmodifiableSet()))
                : SheetDetails.NONE;
        List<GameEntry> games =
                season.isPresent() ? sheets.entries : PlainSeries.read(sheets, roster, handicap, faults);
        if (faults.isEmpty() && !scenario.has(OddsPlan.KEY)) {
            sheets.requireGames(scenario);
        }
        Optional<BowlingTournament> tournament = BowlingTournament.read(scenario, sheets.lines, roster, reading);
        scope.with(
                PartFacts.PART,
                PartFacts.names(season.map(plan -> plan.rules().parts().size()).orElse(0)));
        scope.with(WeekFacts.WEEK, sheets.weekNames).expect("", BowlingResult.FACTS, scenario.get(BowlingKeys.EXPECT));
        List<TableLayout> layouts = new ArrayList<>(sheets.layouts);
        tournament.flatMap(BowlingTournament::ownGames).ifPresent(own -> layouts.addAll(own.layouts()));
        OddsPlan odds = OddsPlan.read(scenario, sheets.lines, roster, handicap, scope);
        return new BowlingPlan(odds, games, roster, handicap, season, details, tournament, List.copyOf(layouts));
    }

    /** The scenario that a table stands for when it is run by itself. */
    public static Node scenarioOf(SourceText table, String fileName) {
        Node at = table.start();
        return new Node.Mapping(
                at, List.of(CommonKeys.GAME.entry("bowling", at), BowlingKeys.GAMES_FROM.entry(fileName, at)));
    }

    private static void checkPins(Fields scenario, PinLimit limit) {
        scenario.list(BowlingKeys.PLAYERS).forEach(player -> limit.check(player, BowlingKeys.ENTERING_AVERAGE));
        scenario.get(BowlingKeys.HANDICAP).ifPresent(handicap -> {
            limit.check(handicap, BowlingKeys.BASE);
            limit.check(handicap, BowlingKeys.MAX);
        });
        scenario.get(BowlingKeys.LEAGUE).ifPresent(league -> LeagueKeys.check(league, limit));
    }

    private static Handicap handicap(Fields fields) {
        Handicap handicap = Handicap.of(
                        fields.get(BowlingKeys.BASE).orElse(0),
                        fields.get(BowlingKeys.PERCENT).orElse(1))
                .withMax(fields.get(BowlingKeys.MAX).orElse(Integer.MAX_VALUE));
        return handicap.withNegatives(fields.isSet(BowlingKeys.NEGATIVE))
                .withRoundingToNearest(BowlingKeys.roundsToNearest(fields));
    }

    @Override
    public boolean usesSeed() {
        return false;
    }

    /** A path into a named rule set changes it, as `like` does. One to a table's row must not make `games` a map. */
    @Override
    public Optional<Node> asMap(List<Object> path, Optional<Node> word, Node at) {
        if (path.size() == 1 && BowlingKeys.GAMES.isSpelt(path.get(0))) {
            throw new FaultException(
                    at,
                    Fault.UNKNOWN_NAME,
                    "this scenario lists no `games`, and a path cannot reach the rows of a table");
        }
        return word.filter(name ->
                        !name.isNull() && !path.isEmpty() && BowlingKeys.RULES.isSpelt(path.get(path.size() - 1)))
                .map(name -> RuleSetKeys.LIKE.alone(ValueReaders.textOf(name), name));
    }
}
