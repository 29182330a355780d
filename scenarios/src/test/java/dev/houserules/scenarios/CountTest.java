package dev.houserules.scenarios;

import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountTest {
    @Test
    void aCountNumbersItsCharactersEvenWhenItIsOne() {
        Runs.passing("""
                game: middle-earth
                characters:
                  - {name: Rat, health: 3, count: 2, items: [robe]}
                  - {name: Cat, health: 9, count: 1}
                expect: {alive: [Rat 1, Rat 2, Cat 1], characters: {Rat 2: {health: 3, items: [robe]}}}
                """);
    }

    @Test
    void aGroupEntersATournamentWithAllItsMembers() {
        Runs.passing("""
                game: middle-earth
                characters:
                  - {name: Rat, health: 3, attack: 1, count: 3}
                  - {name: Cat, health: 9, attack: 5}
                  - {name: Owl, health: 9}
                tournament: {entrants: [Cat, Rat]}
                expect: {alive: [Cat, Owl]}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: Rat 2, health: 1}            | steps: []                            | 4: | already a character called `Rat 2`
            {name: Rat, health: 1}              | steps: []                            | 4: | already a character called `Rat`
            {name: Rat, health: 1, count: 1}    | steps: []                            | 4: | already a character called `Rat`
            {name: Cat, health: 1, count: 1001} | steps: []                            | 4: | past the limit of 1,000
            {name: Cat, health: 1, count: 0}    | steps: []                            | 4: | at least 1
            {name: Cat, health: 1}              | steps: [{fight: [Cat, Rat]}]         | 5: | write `Rat 1`
            {name: Cat, health: 1}              | tournament: {entrants: [Cat, Rats]}  | 5: | did you mean `Rat`?
            {name: Cat, health: 1}              | tournament: {entrants: [Rat 2, Rat]} | 5: | `Rat 2` is entered twice
            """)
    void aMistakeIsRefusedByName(String character, String rest, String line, String words) {
        String yaml = "game: middle-earth¶characters:¶- {name: Rat, health: 3, count: 2}¶- " + character + "¶" + rest;
        Runs.assertProblem(Runs.run(yaml), INVALID, line, words);
    }

    @Test
    void theCountsTogetherHaveALimit() {
        String groups = IntStream.range(0, 500)
                .mapToObj(i -> "- {name: G" + i + ", health: 1, count: 1000}¶")
                .collect(joining());
        Runs.assertProblem(
                Runs.run("game: middle-earth¶characters:¶" + groups), INVALID, "13:", "past the limit of 10,000");
    }
}
