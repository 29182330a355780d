package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.BowlingPlan;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.run.plan.SavedScenario;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The games of a visit to the alley, finished or not, to be saved as a scenario. Immutable. */
public final class BowlingSession {
    private record PlayerGame(String player, BowlingGame game) {}

    private final List<PlayerGame> games;

    private final Map<String, Integer> averages;

    private BowlingSession(List<PlayerGame> games, Map<String, Integer> averages) {
        this.games = games;
        this.averages = averages;
    }

    /** Returns a session with no games. */
    public static BowlingSession start() {
        return new BowlingSession(List.of(), Map.of());
    }

    /**
     * Starts from the games of a scenario, such as a save. A game with no player goes by its name, or else by its number.
     * Entering averages are kept. Handicaps, teams and expectations are left behind.
     *
     * @throws IllegalArgumentException if the scenario is invalid or is of another game, or a game has no balls to go on from
     */
    public static BowlingSession from(Scenario scenario) {
        checkArgument(
                scenario.game().orElse("bowling").equals("bowling"), "%s is not a bowling scenario", scenario.file());
        BowlingPlan plan =
                (BowlingPlan) scenario.loaded().plan().orElseThrow(() -> RecordedFlight.refusal(scenario.run()));
        BowlingResult played = plan.replay(scenario.loaded().seed(scenario.settings()));
        List<PlayerGame> games =
                played.entries().stream().map(entry -> resumed(entry, scenario)).toList();
        Map<String, Integer> averages = new HashMap<>();
        games.forEach(game -> plan.roster().averageOf(game.player).ifPresent(pins -> averages.put(game.player, pins)));
        return new BowlingSession(games, averages);
    }

    private static PlayerGame resumed(GameResult entry, Scenario scenario) {
        BowlingGame game = entry.game()
                .orElseThrow(() -> new IllegalArgumentException(UserText.printable(scenario.file() + ": "
                        + entry.label() + " cannot be resumed: "
                        + entry.refusal().map(Fault::message).orElse("its balls are not recorded"))));
        return new PlayerGame(entry.player().or(entry::name).orElse(entry.label()), game);
    }

    /** Returns the player of each of the {@link #games}, in the same order. */
    public List<String> players() {
        return games.stream().map(PlayerGame::player).toList();
    }

    /** Returns the games, in the order that they were added. */
    public List<BowlingGame> games() {
        return games.stream().map(PlayerGame::game).toList();
    }

    /**
     * Returns this session with one more game.
     *
     * @throws IllegalArgumentException if a file could not have this name for a player
     */
    public BowlingSession withGame(String player, BowlingGame game) {
        Faults faults = new Faults();
        ValueReaders.NAME.read(Node.of(player), "player", faults);
        SavedScenario.refuseAny(faults);
        return new BowlingSession(
                Stream.concat(games.stream(), Stream.of(new PlayerGame(player, game)))
                        .toList(),
                averages);
    }

    /** Returns a player's entering average; empty if it is not known. */
    public OptionalInt average(String player) {
        Integer pins = averages.get(player);
        return pins == null ? OptionalInt.empty() : OptionalInt.of(pins);
    }

    /**
     * Returns this session with a player's entering average, which the odds of the saved scenario go by.
     *
     * @throws IllegalArgumentException if the player has no game here, or no game here could score so many pins
     */
    public BowlingSession withAverage(String player, int average) {
        checkArgument(players().contains(player), "%s has no game", player);
        checkArgument(
                average >= 0
                        && games.stream()
                                .anyMatch(each -> average <= each.game.rules().perfectScore()),
                "no game here can average %s",
                average);
        Map<String, Integer> more = new HashMap<>(averages);
        more.put(player, average);
        return new BowlingSession(games, more);
    }

    /**
     * Returns a scenario that replays the games and expects their scores.
     *
     * @throws IllegalStateException if there is no game yet
     */
    public String toYaml() {
        checkState(!games.isEmpty(), "there is no game to save");
        RuleSet rules = games.get(0).game.rules();
        Map<String, Object> scenario = SavedScenario.opening("A game at the alley", "bowling");
        scenario.put("rules", RuleSetKeys.valueOf(rules));
        if (!averages.isEmpty()) {
            scenario.put(
                    "players", players().stream().distinct().map(this::listed).toList());
        }
        scenario.put(
                "games",
                games.stream().map(each -> saved(each.player, each.game, rules)).toList());
        return YamlWriter.document(scenario);
    }

    private Map<String, Object> listed(String player) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", player);
        average(player).ifPresent(pins -> entry.put("entering-average", pins));
        return entry;
    }

    private static Map<String, Object> saved(String player, BowlingGame game, RuleSet usualRules) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("player", player);
        if (!game.rules().equals(usualRules)) {
            entry.put("rules", RuleSetKeys.valueOf(game.rules()));
        }
        if (!game.balls().isEmpty()
                && game.balls().stream().allMatch(ball -> ball.leave().isPresent())) {
            entry.put(
                    "leaves",
                    game.balls().stream()
                            .map(ball -> ball.leave().orElseThrow().toString())
                            .collect(joining(" ")));
        } else {
            entry.put("marks", game.marksWithLeaves());
        }
        entry.put(
                "expect",
                game.isComplete()
                        ? ImmutableMap.of("score", game.finalScore().orElseThrow())
                        : ImmutableMap.of("complete", false, "running", game.runningScore()));
        return entry;
    }
}
