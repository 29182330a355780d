package dev.houserules.scenarios;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.ReplyChecker;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.SentKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.JsonLine;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One scenario as a test of another implementation of its game. The implementation is given the scenario's {@link #keys}, and
 * answers with facts in the shape of {@link ScenarioResult#facts}. Immutable, and safe to use from several threads.
 */
public final class GradingCase {
    private static final String BAD_REPLY = "bad-reply";
    private static final int OTHER_SEEDS = 20;

    private final Scenario scenario;
    private final long seed;
    private final List<Expect> expects;
    private final Fact<?> ourFacts;

    private GradingCase(Scenario scenario, long seed, Fact<?> ourFacts) {
        this.scenario = scenario;
        this.seed = seed;
        this.ourFacts = ourFacts;
        this.expects = scenario.loaded().scope().expects().stream()
                .filter(expect -> !expect.isOfOdds() && expect.expectation() != null)
                .toList();
    }

    /**
     * Plays a scenario once, without its odds, to be sure that it is a fair test.
     *
     * @throws IllegalArgumentException if it is invalid or does not pass, with its problems as {@code scenario run} prints them
     */
    public static GradingCase of(Scenario scenario) {
        LoadedScenario loaded = scenario.loaded();
        PlayedScenario played = loaded.replayWithoutOdds(loaded.seed(scenario.settings()));
        if (!played.passed()) {
            throw refusal(
                    scenario,
                    (played.isInvalid() ? "it is invalid" : "the rules themselves do not pass it")
                            + played.problems().stream()
                                    .map(problem -> "\n" + problem)
                                    .collect(joining()));
        }
        return new GradingCase(
                scenario, played.seed(), played.result().orElseThrow().facts());
    }

    private static IllegalArgumentException refusal(Scenario scenario, String why) {
        return new IllegalArgumentException(
                Words.printable(scenario.file() + ":" + scenario.line() + ": " + Words.quote(scenario.name()))
                        + " cannot grade a program, because " + why);
    }

    /** Returns the scenario's name. */
    public String name() {
        return scenario.name();
    }

    /** Returns the scenario that it was made of. */
    public Scenario scenario() {
        return scenario;
    }

    /** Returns whether it has an {@code expect} outside {@code odds}. Without one, any facts pass. */
    public boolean hasExpectations() {
        return !expects.isEmpty();
    }

    /**
     * Returns what an implementation is given, as a new map: the scenario with its aliases resolved, its keys in the manual's
     * spelling, and no {@code expect}, {@code odds}, {@code tune} or {@code x-} keys. A value is a map, a list, a {@code String},
     * a {@code Boolean}, a {@code Long}, a {@code BigDecimal} or null.
     *
     * @throws IllegalArgumentException if the scenario reads a table or a catalogue, which the implementation could not see
     */
    public Map<String, Object> keys() {
        if (!scenario.dependencies().isEmpty()) {
            throw refusal(
                    scenario,
                    "it reads " + Words.quote(scenario.dependencies().get(0).toString())
                            + ", and a program is sent only the scenario; write that file's contents in the scenario");
        }
        Map<String, Object> keys = SentKeys.of(scenario.loaded());
        scenario.settings().seed().ifPresent(chosen -> keys.put("seed", chosen));
        return keys;
    }

    /**
     * Returns the {@link #keys} as JSON, on one line and in ASCII.
     *
     * @throws IllegalArgumentException if the scenario reads a table or a catalogue
     */
    public String json() {
        return JsonLine.write(keys());
    }

    /**
     * Returns a problem, with the reason {@code expectation}, for each expected fact that is wrong, missing or of the wrong type.
     * Other facts are ignored. A value is a map, a list, a {@code String}, a {@code Boolean}, any {@code Number} or null.
     */
    public List<Problem> check(Map<String, ?> facts) {
        return ReplyChecker.check(expects, ourFacts, facts).stream()
                .map(Problem::new)
                .toList();
    }

    /**
     * Checks facts that are written as JSON. Text that is not one JSON object, is over 4,194,304 characters long or is nested
     * over 100 deep gives one problem, with the reason {@code bad-reply}.
     */
    public List<Problem> check(String reply) {
        Map<String, ?> facts;
        try {
            facts = JsonLine.readObject(reply);
        } catch (IllegalArgumentException e) {
            return List.of(new Problem(new Fault(start(), BAD_REPLY, "the reply " + e.getMessage())));
        }
        return check(facts);
    }

    /** Replays it on 20 other seeds, and returns a warning if it fails on one: another program cannot make the same draws. */
    public List<Problem> seedWarnings() {
        if (!hasExpectations() || !scenario.loaded().usesSeed()) {
            return List.of();
        }
        for (int i = 1; i <= OTHER_SEEDS; i++) {
            List<Fault> problems = scenario.loaded().replayWithoutOdds(seed + i).problems();
            if (!problems.isEmpty()) {
                return List.of(new Problem(new Fault(
                        problems.get(0).at(),
                        Fault.WARNING,
                        Words.quote(name()) + " depends on its seed, and another program cannot make the same draws;"
                                + " on seed " + (seed + i) + ", "
                                + problems.get(0).text())));
            }
        }
        return List.of();
    }

    /** Returns its complete, legal games of bowling whose balls are known; none for another game. */
    public List<BowlingGame> bowlingGames() {
        return entries().stream()
                .filter(entry -> entry.refusal().isEmpty())
                .map(GameResult::game)
                .flatMap(Optional::stream)
                .filter(BowlingGame::isComplete)
                .toList();
    }

    /** Returns how many games of bowling it lists in all; 0 for another game. */
    public int bowlingEntries() {
        return entries().size();
    }

    private List<GameResult> entries() {
        return ourFacts.value() instanceof BowlingResult bowling ? bowling.entries() : List.of();
    }

    private Node start() {
        return scenario.loaded().document().orElseThrow().root();
    }

    @Override
    public String toString() {
        return name();
    }
}
