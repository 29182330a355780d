package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedsTest {
    private static final Scenario DUEL = Scenario.parse("""
        game: middle-earth
        characters:
          - {name: A, health: 1, attack: 1, hit-chance: 95%}
          - {name: B, health: 1, attack: 1}
        steps:
          - {fight: [A, B], expect: {winner: A}}
        odds: {expect: {survives: {A: 1%}}}
        """).get(0);

    private static final List<Long> UPSETS = LongStream.rangeClosed(1, 300)
            .filter(seed -> DUEL.withSeed(seed)
                    .run()
                    .fact("steps", 0, "winner")
                    .orElseThrow()
                    .equals("B"))
            .boxed()
            .toList();

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void everySeedIsCheckedAndTheLowestFailureIsTold(int threads) {
        ScenarioResult result = DUEL.withThreads(threads).runSeeds(1, 300);
        assertThat(result.status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(result.failedSeeds()).isEqualTo(UPSETS.size());
        assertThat(result.seed()).isEqualTo(UPSETS.get(0));
        assertThat(result.problems()).singleElement().asString().contains("winner is B", "seed " + UPSETS.get(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void anUpsetIsFoundThoughAnExpectationFailsOnIt(int threads) {
        ScenarioResult result = DUEL.withThreads(threads).find("steps.1.winner", "B", UPSETS.get(0) + 1, 300);
        assertThat(result.requirePassed().seed()).isEqualTo(UPSETS.get(1));
        assertThat(result.warnings()).singleElement().asString().contains("winner is B");
    }

    @Test
    void aSearchThatFindsNothingFails() {
        ScenarioResult result = DUEL.find("steps.1.strikes", "{min: 3}", 7, 50);
        assertThat(result.status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(result.seed()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        steps.1.winer       | A | did you mean `winner`
        steps.2.winner      | A | from 1 to 1
        steps.1.winner      | C | no character called `C`
        tournament.champion | A | has no `tournament`
        odds.survives.A     | 1 | over all seeds
        """)
    void aSearchThatCouldNeverMatchIsRefused(String fact, String value, String words) {
        ScenarioResult result = DUEL.find(fact, value, 1, 10);
        assertThat(result.status()).isEqualTo(ScenarioResult.Status.INVALID);
        assertThat(result.toString()).contains(words);
    }

    @Test
    void seedsWithNothingToCheckSaySo() throws IOException {
        Scenario onlyOdds = Scenario.parse(
                        "{game: dodger, levels: [{level: 1}], odds: {expect: {pilots: {expert: {median-score: 1}}}}}")
                .get(0);
        StringWriter text = new StringWriter();

        ScenarioReport.of(List.of(onlyOdds.runSeeds(1, 5))).writeText(text);

        assertThat(text.toString()).contains("no expectation outside `odds`");
    }

    @Test
    void aGameWithoutDrawsHasOneAnswerForEverySeed() {
        Scenario game = Scenario.parse("{game: bowling, games: [{rolls: 20x1, expect: {score: 21}}]}")
                .get(0);

        assertThat(game.runSeeds(1, 100_000_000).failedSeeds()).isEqualTo(100_000_000);
        assertThat(game.find("games.1.score", "20", 7, 100_000_000)
                        .requirePassed()
                        .seed())
                .isEqualTo(7);
        assertThat(game.find("games.1.score", "22", 7, 100_000_000).status()).isEqualTo(ScenarioResult.Status.FAILED);
    }
}
