package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A race in which each runner throws its dice once, and the highest wins. */
class CustomGameTest {
    enum Weather {
        DRY,
        HEAVY_RAIN
    }

    record Runner(String name, Dice speed) {
        Runner {
            if (speed.min() < 0) {
                throw new IllegalArgumentException(name + " cannot run backwards");
            }
        }
    }

    record Setup(List<Runner> runners, double rainChance, Optional<Map<String, Integer>> headStarts) {}

    record Best(int distance, double share) {}

    record Result(
            Optional<String> winner,
            boolean isTie,
            Weather weather,
            Map<String, Integer> distances,
            Best best,
            List<Optional<Runner>> order) {}

    private static final TestGame<Setup, Result> RACE =
            new TestGame<>("race", Setup.class, Result.class, CustomGameTest::race);
    private static final String THREE = """
            runners: [{name: Ana, speed: 1d6}, {name: Bo, speed: 1d6}, {name: Snail, speed: 0}]
            rain-chance: 25%
            """;

    private static Result race(Setup setup, Chance chance) {
        Map<String, Integer> distances = new HashMap<>();
        setup.runners.forEach(runner -> distances.put(
                runner.name,
                runner.speed.roll(chance) + setup.headStarts.orElse(Map.of()).getOrDefault(runner.name, 0)));
        int best = distances.values().stream().max(Integer::compare).orElseThrow();
        List<Runner> leaders = setup.runners.stream()
                .filter(runner -> distances.get(runner.name) == best)
                .toList();
        Optional<Runner> winner = Optional.of(leaders.get(0)).filter(first -> leaders.size() == 1);
        return new Result(
                winner.map(Runner::name),
                winner.isEmpty(),
                chance.happens(setup.rainChance) ? Weather.HEAVY_RAIN : Weather.DRY,
                distances,
                new Best(best, best * 0.1),
                List.of(winner, Optional.empty()));
    }

    @Test
    void componentsAreKeysAndFactsInAnySpelling() {
        passed(RACE.parse("""
                        runners: [{Name: No, speed: 1}, {name: x-wing, speed: 1}]
                        rain_chance: 1
                        headStarts: {x-wing: 2}
                        expect:
                          winner: x-wing
                          isTie: no
                          weather: Heavy Rain
                          distances: {No: 1, x-wing: {min: 3}}
                          best: {distance: 3, share: 0.3}
                          order: [{name: x-wing, speed: 1}, null]
                        """).run());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            runners: [{name: A, sped: 1}]              | 3:21 | did you mean `speed`?
            runners: [{name: A}]                       | 3:11 | a Runner needs `speed`
            runners: [{name: A, speed: 1d}]            | 3:28 | cannot be `1d`
            runners: [{name: A, speed: -1}]            | 3:11 | A cannot run backwards
            head-starts: {A: 1}                        | 1:1  | a race scenario needs `runners`
            runners: []¶head-starts: {A: 1.5}          | 4:18 | a whole number
            runners: []¶head-starts: {A: 1, A: 2}      | 4:21 | written twice
            runners: []¶head-starts: {A: 3000000000}   | 4:18 | past the limit
            runners: []¶expect: {winer: A}             | 4:10 | did you mean `winner`?
            runners: []¶expect: {weather: snow}        | 4:19 | dry, heavy-rain
            runners: []¶odds: {expect: {order: []}}    | 4:17 | has no fact `order`
            runners: []¶odds: {expect: {weather: {dryy: 5%}}} | 4:27 | did you mean `dry`?
            """)
    void aFaultHasItsPlace(String keys, String place, String words) {
        assertProblem(RACE.parse("rain-chance: 0\n" + keys.replace("¶", "\n")).run(), INVALID, place, words);
    }

    @Test
    void eachKindOfFactHasItsOdds() {
        passed(RACE.parse(THREE + """
                        odds:
                          expect:
                            trials: 100000
                            is-tie: {min: 16%, max: 17.4%}
                            winner: {Ana: {min: 41%, max: 42.4%}, Snail: {max: 0.1%}}
                            weather: {heavy-rain: 25%}
                            distances: {Ana: {mean: {min: 3.47, max: 3.53}, p10: 1, p90: 6}, Snail: {mean: 0}}
                            best: {distance: {median: 5}, share: {median: 0.5}}
                        """).run());
    }

    @Test
    void theOddsAreTheSameOnAnyThreads() {
        Scenario scenario = RACE.parse(THREE).withTrials(20_001);
        assertThat(scenario.withThreads(7).odds().facts())
                .isEqualTo(scenario.withThreads(1).odds().facts());
    }

    @Test
    void nothingPassesForNeverHavingHappened() {
        assertProblem(
                RACE.parse(THREE + "odds: {trials: 99, expect: {winner: {Anna: {max: 50%}}}}")
                        .run(),
                INVALID,
                "4:38",
                "`Anna` occurs neither in the setup nor in any trial; did you mean `Ana`?");
        assertProblem(
                RACE.parse(THREE + "odds: {trials: 99, expect: {distances: {Boo: null}}}")
                        .run(),
                INVALID,
                "4:",
                "`Boo`");
        assertProblem(
                RACE.parse(THREE + "odds: {trials: 99, expect: {winner: {Snail: 0%}}}")
                        .run(),
                FAILED,
                "4:",
                "proven");
        assertThat(RACE.parse(THREE + "expect: {distances: {Boo: null}}").run().warnings())
                .singleElement()
                .asString()
                .contains("did you mean `Bo`?");
    }

    @Test
    void seedsFindSetAndTuneWork() {
        Scenario scenario = RACE.parse(THREE + "expect: {is-tie: false}");
        assertThat(scenario.runSeeds(1, 100).status()).isEqualTo(FAILED);
        assertThat(scenario.find("distances.Bo", "6", 1, 100).fact("distances", "Bo"))
                .contains(6L);
        assertThat(scenario.with("runners.Snail.speed", "9").run().fact("winner"))
                .contains("Snail");
        Tuning tuning = RACE.parse(THREE + """
                        odds: {trials: 20000, expect: {winner: {Snail: {min: 22%, max: 28%}}}}
                        tune: {runners.Snail.speed: {min: 0, max: 10}}
                        """).tune();
        assertThat(tuning.isMet()).isTrue();
        assertThat(tuning.toString()).contains("4");
    }

    @Test
    void aPathReachesAMapKeyThatBeginsWithX() {
        Scenario scenario = RACE.parse(THREE.replace("Snail", "x-wing"));
        assertThat(scenario.with("headStarts.x-wing", "9").run().fact("winner")).contains("x-wing");
        assertProblem(scenario.with("runners.Ana.x-speed", "9").run(), INVALID, "1:", "is ignored");
    }

    @Test
    void aNameCountsEvenIfItOccursOnlyInAListOfSomeTrials() {
        record Party(int size) {}
        record Outcome(String winner, List<String> guests) {}
        TestGame<Party, Outcome> game = new TestGame<>(
                "party",
                Party.class,
                Outcome.class,
                (party, chance) -> new Outcome("Host", chance.happens(0.01) ? List.of("Stranger") : List.of()));
        String keys = "size: 1\nodds: {trials: 2000, expect: {winner: {Stranger: {max: 1%}}}}";
        passed(game.parse(keys).run());
        assertProblem(game.parse(keys.replace("Stranger", "Strangr")).run(), INVALID, "3:", "did you mean `Stranger`?");
    }

    @Test
    void anEmptyExpectIsFilled(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("race.yaml"), "game: race\n" + THREE + "expect:\n");
        String filled = new String(
                ExpectationUpdate.of(file, any -> true, RACE).updatedFile().orElseThrow(), UTF_8);
        assertThat(passed(Scenario.parse(filled, RACE).get(0).run()).checks()).isGreaterThan(6);
    }

    @Test
    void everyReportAndTheSchemaHaveTheGame() throws IOException {
        ScenarioReport report = ScenarioReport.of(List.of(
                RACE.parse(THREE.replace("Bo", "<b>") + "odds: {trials: 100}").run()));
        List<StringWriter> out = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            out.add(new StringWriter());
        }
        report.writeText(out.get(0));
        report.writeHtml(out.get(1));
        report.writeJson(out.get(2));
        report.writeCsv(out.get(3));
        assertThat(out.get(0).toString()).contains("weather.heavy-rain", "distances.<b>", "order.2", "Median");
        assertThat(out.get(1).toString()).contains("winner.&lt;b&gt;").doesNotContain("winner.<b>");
        assertThat(out.get(2).toString()).contains("\"game\": \"race\"", "\"p90\": 6");
        assertThat(out.get(3).toString()).contains(",distances,Snail,mean,0,");
        assertThat(Scenario.schema(RACE)).contains("\"rain-chance\"", "\"heavy-rain\"");
    }
}
