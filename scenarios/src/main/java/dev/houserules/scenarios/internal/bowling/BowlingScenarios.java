package dev.houserules.scenarios.internal.bowling;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.Form;
import dev.houserules.scenarios.internal.plan.CommonKeys;
import dev.houserules.scenarios.internal.plan.Plan;
import dev.houserules.scenarios.internal.plan.ReadContext;
import dev.houserules.scenarios.internal.plan.ScenarioGame;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads bowling scenarios. */
public final class BowlingScenarios implements ScenarioGame {
    @Override
    public Form form() {
        return BowlingKeys.SCENARIO;
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        return plan(
                scenario,
                scenario.get(BowlingKeys.GAMES_FROM)
                        .flatMap(reading::open)
                        .map(table -> GameTable.read(table, reading.faults()))
                        .orElse(List.of()),
                reading);
    }

    /** The scenario that a table stands for when it is run by itself. */
    public static Node scenarioOf(SourceText table, String fileName) {
        Node at = table.start();
        return new Node.Mapping(
                at, List.of(CommonKeys.GAME.entry("bowling", at), BowlingKeys.GAMES_FROM.entry(fileName, at)));
    }

    private static Plan plan(Fields scenario, List<Fields> rows, ReadContext reading) {
        Scope scope = reading.scope();
        Faults faults = scope.faults();
        Roster roster = new Roster(faults);
        scope.with(BowlingResult.PLAYER, roster.players).with(BowlingResult.TEAM, roster.teams);
        scenario.get(BowlingKeys.PLAYERS).ifPresent(roster::declare);
        rows.forEach(roster::addTeam);
        RuleSet rules = scenario.get(BowlingKeys.RULES).orElse(RuleSet.TEN_PIN);
        List<GameEntry> games = new ArrayList<>();
        scenario.list(BowlingKeys.GAMES)
                .forEach(game -> games.add(GameEntry.read(game, games.size(), rules, roster, scope)));
        for (Fields row : rows) {
            if (GameTable.isAbsence(row)) {
                row.get(BowlingKeys.PLAYER).flatMap(roster::owner).ifPresent(player -> roster.describe(player, row));
            } else {
                games.add(GameEntry.read(row, games.size(), rules, roster, scope));
                games.get(games.size() - 1).player().ifPresent(player -> roster.describe(player, row));
            }
        }
        if (games.isEmpty() && faults.isEmpty()) {
            faults.add(
                    scenario.at(BowlingKeys.GAMES),
                    Fault.NOTHING_TO_PLAY,
                    "there is nothing to play: add `games` or `games-from`");
        }
        Optional<BowlingTournament> tournament = BowlingTournament.read(scenario, roster, reading);
        scope.expect("", BowlingResult.FACTS, scenario.get(BowlingKeys.EXPECT));
        return new BowlingPlan(
                scenario.at(CommonKeys.GAME),
                games,
                roster,
                scenario.get(BowlingKeys.HANDICAP)
                        .map(BowlingScenarios::handicap)
                        .orElse(Handicap.NONE),
                tournament);
    }

    private static Handicap handicap(Fields fields) {
        Handicap handicap = Handicap.of(
                        fields.get(BowlingKeys.BASE).orElse(0),
                        fields.get(BowlingKeys.PERCENT).orElse(1))
                .withMax(fields.get(BowlingKeys.MAX).orElse(Integer.MAX_VALUE));
        return handicap.withNegatives(fields.isSet(BowlingKeys.NEGATIVE));
    }

    @Override
    public boolean usesSeed() {
        return false;
    }

    /** Without this, a path to a row of a table would be read as making `games` a map. */
    @Override
    public Optional<Node> asMap(List<Object> path, Optional<Node> word, Node at) {
        if (path.size() == 1 && BowlingKeys.GAMES.isSpelt(path.get(0))) {
            throw new FaultException(
                    at,
                    Fault.UNKNOWN_NAME,
                    "this scenario lists no `games`, and a path cannot reach the rows of a table");
        }
        return Optional.empty();
    }
}
