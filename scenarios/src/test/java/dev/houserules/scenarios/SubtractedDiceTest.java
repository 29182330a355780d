package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SubtractedDiceTest {
    /** A strikes once, always critically, and survives only if that kills. */
    private static void survives(String keys, int otherHealth, String chance) {
        for (String method : List.of("exact", "sampled")) {
            Runs.passing("""
                    game: middle-earth
                    rules: {critical: double-dice, min-damage: 0}
                    items: {curse: {attack: -1d8}}
                    characters:
                      - {name: A, health: 1, crit-chance: 100%%, %s}
                      - {name: B, health: %d, attack: 1}
                    steps: [{fight: [A, B]}]
                    odds: {method: %s, trials: 20000, expect: {survives: {A: %s}}}
                    """.formatted(keys, otherHealth, method, chance));
        }
    }

    @Test
    void aCriticalHitSubtractsItsDiceTwice() {
        survives("attack: 10-1d4", 7, "{min: 18%, max: 19.5%}"); // 3 throws of 2d4 in 16 are 3 or less
    }

    @Test
    void soDoesAnItemThatSubtractsDice() {
        survives("attack: 20, items: [curse]", 16, "{min: 8.8%, max: 10%}"); // 6 throws of 2d8 in 64 are 4 or less
    }

    @Test
    void anAttackThatHurtsOnlyWhenDoubledIsNoStalemate() {
        survives("attack: 1d4-4", 1, "{min: 61.5%, max: 63.5%}"); // 10 throws of 2d4 in 16 are 5 or more
        Runs.passing("""
                game: middle-earth
                rules: {critical: double-dice, min-damage: 0}
                characters:
                  - {name: A, health: 1, attack: 1d4-4, crit-chance: 5%}
                  - {name: B, health: 9}
                steps: [{fight: [A, B], expect: {stalemate: false, winner: A}}]
                expect: {characters: {A: {attack-dice: 0, attack-max: 0}}}
                """);
    }

    @Test
    void anOrdinaryHitMayBeTheOnlyKindThatHurts() {
        Runs.passing("""
                game: middle-earth
                rules: {critical: double-dice, min-damage: 0}
                characters:
                  - {name: A, health: 1, attack: 2-1d4, crit-chance: 50%}
                  - {name: B, health: 1, attack: 1}
                steps: [{fight: [A, B]}]
                odds: {expect: {method: exact, survives: {A: 12.5000%}}}
                """);
    }

    @Test
    void expectedDiceMatchAnyWithTheSameOdds() {
        String scenario = "{game: middle-earth, characters: [{name: A, health: 1, attack: 10-1d4}], "
                + "expect: {characters: {A: {attack-dice: %s}}}}";
        Runs.passing(scenario.formatted("1d4+5"));
        Runs.passing(scenario.formatted("10-1d4"));
        assertThat(Runs.run(scenario.formatted("1d4+6")).status()).isEqualTo(ScenarioResult.Status.FAILED);
    }
}
