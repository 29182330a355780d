package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuelKeysTest {
    @Test
    void itemsGemsCopiesAndCompositesCarryTheNewKeys() {
        Runs.passing("""
game: middle-earth
items:
  amulet: {health: 20, crit-chance: 2.5%}
  big-amulet: {like: amulet, health: 30}
  pair: {parts: [amulet, big-amulet]}
gems:
  ruby: {like: ruby, hit-chance: -10%, blows: 2}
characters: [{name: A, species: elf, items: [pair, {power-glove: [ruby]}]}]
expect:
  characters:
    A: {health: 510, full-health: 510, hit-chance: 85%, crit-chance: 5%, blows: 3}
""");
    }

    @ParameterizedTest
    @CsvSource({"double, 15, 1", "double-dice, 14, 2"})
    void theCriticalRuleHoldsInStepsAndTournaments(String rule, int health, int criticals) {
        String cast = """
game: middle-earth
rules: {critical: %s}
characters:
  - {name: A, health: 10, attack: 1}
  - {name: B, health: 15, attack: 5, crit-chance: 100%%, initiative: 1}
""".formatted(rule);

        Runs.passing(cast
                + "steps: [{fight: [A, B], expect: {winner-health: %d, criticals: %d}}]".formatted(health, criticals));
        Runs.passing(cast + "tournament: {}\nexpect: {characters: {B: {health: %d}}}".formatted(health));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
species: {x: {health: 1, blows: 21}}         | `blows` is 21, past the limit of 20
species: {x: {health: 1, blows: 0}}          | `blows` must be at least 1
species: {x: {health: 1, crit-chance: 101%}} | `crit-chance` is limited to 0% to 100%
species: {x: {health: 1, to-hit: d6+100000}} | `to-hit` cannot be `d6+100000`: it can roll 100006, past the limit
species: {x: {health: 1, evasion: 9..5}}     | `evasion` cannot be `9..5`: a range starts with its lower end, as in 5..9
species: {x: {health: 1, attack: 101d6}}     | `attack` cannot be `101d6`: a roll has a limit of 100 dice
species: {x: {health: 1, evasion: [1]}}      | `evasion` must be a whole number, or dice such as 2d6+3, not a list
species: {x: {health: 1, hit-chance: 0.9%}}  | `hit-chance` is limited to 1% to 100%, not `0.9%`
items: {x: {attack: d6-100002}}              | `attack` cannot be `d6-100002`: it can roll -100001, which is below
items: {x: {to-hit: 0d6}}                    | `to-hit` cannot be `0d6`
gems: {x: {attack: d6+99995}}                | `attack` cannot be `d6+99995`: it can roll 100001
items: {x: {hit-chance: 0.1}}                | `hit-chance` must be percentage points with a % sign
gems: {x: {crit-chance: -101%}}              | `crit-chance` is limited to -100% to 100%
gems: {x: {initiative: d6+100000}}           | `initiative` cannot be `d6+100000`: it can roll 100006
items: {x: {parts: [axe, bow], health: 1}}   | cannot have its own `health`
rules: {critical: triple}                    | `critical` cannot be `triple`
""")
    void aBadValueIsRefusedOnItsLine(String line, String words) {
        Runs.assertProblem(
                Runs.run("game: middle-earth\ncharacters: [{name: A, health: 1}]\n" + line),
                ScenarioResult.Status.INVALID,
                "3:",
                words);
    }

    @Test
    void theEndsOfEachRangeAreAccepted() {
        Runs.passing("""
game: middle-earth
items: {x: {evasion: d6-100001}}
gems: {y: {attack: d6+99994}}
characters: [{name: A, health: 1, hit-chance: 1%, to-hit: d6+99994}]
expect: {characters: {A: {hit-chance: 1%}}}
""");
    }

    @Test
    void aTieInInitiativeGoesToEachSideInTurnInABestOf() {
        // The first blow kills. A opens three times in four in games 1 and 3, and once in four in game 2.
        Runs.passing("""
game: middle-earth
characters:
  - {name: A, health: 1, attack: 1, initiative: d2}
  - {name: B, health: 1, attack: 1, initiative: d2}
tournament: {best-of: 3}
odds: {expect: {method: exact, champion: {A: 0.65625}}}
""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
evasion: 6                        | []                                                 |
evasion: 7                        | []                                                 | `A` may be unable to hit `B`
evasion: 5, random-items: 1       | []                                                 | an `evasion` of at least 7
evasion: 5, random-items: 2       | []                                                 |
evasion: 5                        | [{equip: {character: B, random-items: 1}}]         | `A` may be unable to hit `B`
evasion: 4, items: [power-glove]  | [{socket: {character: B, gem: mist}}]              |
evasion: 5, items: [power-glove]  | [{socket: {character: B, gem: mist}}]              | `A` may be unable to hit `B`
evasion: 7, items: [anvil]        | [{give: {from: B, to: A, items: [anvil]}}]         | `A` may be unable to hit `B`
attack: 10-20                     | []                                                 | write 10..20
""")
    void aLikelyMistakeGetsAWarning(String keysOfB, String steps, @Nullable String warning) {
        ScenarioResult result = Runs.valid("""
game: middle-earth
catalogue: none
items: {anvil: {evasion: -1}}
gems: {mist: {evasion: 2}}
item-pool: [anvil, power-glove]
characters:
  - {name: A, health: 1, to-hit: d6}
  - {name: B, health: 1, %s}
steps: %s
tournament: {}
""".formatted(keysOfB, steps));
        if (warning == null) {
            assertThat(result.warnings()).isEmpty();
        } else {
            assertThat(result.warnings()).singleElement().asString().contains(warning);
        }
    }
}
