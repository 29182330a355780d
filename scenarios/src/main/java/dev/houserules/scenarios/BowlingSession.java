package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.plan.SavedScenario;
import dev.houserules.scenarios.internal.read.Document;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.YamlWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The games of a visit to the alley, finished or not, to be saved as a scenario. Immutable. */
public final class BowlingSession {
    private record PlayerGame(String player, BowlingGame game) {}

    private final List<PlayerGame> games;

    private BowlingSession(List<PlayerGame> games) {
        this.games = games;
    }

    /** Returns a session with no games. */
    public static BowlingSession start() {
        return new BowlingSession(List.of());
    }

    /**
     * Returns this session with one more game.
     *
     * @throws IllegalArgumentException if a file could not have this name for a player
     */
    public BowlingSession withGame(String player, BowlingGame game) {
        Faults faults = new Faults();
        ValueReaders.NAME.read(Document.valueOf(player), "player", faults);
        SavedScenario.refuseAny(faults);
        return new BowlingSession(Stream.concat(games.stream(), Stream.of(new PlayerGame(player, game)))
                .toList());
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
        scenario.put("rules", rules.name());
        scenario.put(
                "games",
                games.stream().map(each -> saved(each.player, each.game, rules)).toList());
        return YamlWriter.document(scenario);
    }

    private static Map<String, Object> saved(String player, BowlingGame game, RuleSet usualRules) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("player", player);
        if (!game.rules().equals(usualRules)) {
            entry.put("rules", game.rules().name());
        }
        if (!game.balls().isEmpty()
                && game.balls().stream().allMatch(ball -> ball.leave().isPresent())) {
            entry.put(
                    "leaves",
                    game.balls().stream()
                            .map(ball -> ball.leave().orElseThrow().toString())
                            .collect(joining(" ")));
        } else {
            entry.put("marks", game.marks());
        }
        entry.put(
                "expect",
                game.isComplete()
                        ? ImmutableMap.of("score", game.finalScore().orElseThrow())
                        : ImmutableMap.of("complete", false, "running", game.runningScore()));
        return entry;
    }
}
