package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReasonCodesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        bad-value | difficulty: {spawn-ms: limit}
        bad-value | difficulty: {spawn-ms: 0}
        bad-value | difficulty: {spawn-ms: 1 / 0}
        limit     | difficulty: {spawn-ms: 4000000}
        limit     | difficulty: {spawn-ms: 9 ^ 99}
        limit     | difficulty: {max-speed: 100001}
        """)
    void aDifficultyIsPastALimitOnlyWhenItIsTooLarge(String reason, String yaml) {
        assertReason(reason, "game: dodger\n" + yaml);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        bad-value | tournament: {best-of: 2}
        limit     | tournament: {best-of: 101}
        bad-value | tournament: {entrants: [A]}
        bad-value | items: {a: {attack: 1d0}}
        limit     | items: {a: {attack: 1d1001}}
        limit     | items: {a: {attack: 101d6}}
        limit     | items: {a: {attack: 100d1000+1}}
        bad-value | items: {limit: {parts: [axe]}}
        bad-value | items: {staff: {parts: [magic-staff, axe]}}
        limit     | species: {a: {health: 1, hit-chance: 0.5%}}
        limit     | species: {elf: {health: 1, attack: 100000, innate: [axe]}}
        """)
    void aMiddleEarthValueIsPastALimitWhateverItsMessageSays(String reason, String yaml) {
        assertReason(
                reason, "game: middle-earth\ncharacters: [{name: A, species: elf}, {name: B, health: 1}]\n" + yaml);
    }

    private static void assertReason(String reason, String yaml) {
        assertThat(Runs.run(yaml).problems()).map(Problem::reason).containsExactly(reason);
    }
}
