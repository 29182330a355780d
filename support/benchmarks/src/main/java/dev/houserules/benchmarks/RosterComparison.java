package dev.houserules.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The matchups of 20 plain units, and the tuning of their healths, as whole commands. */
final class RosterComparison {
    private static final String ROSTER = """
        game: middle-earth
        catalogue: none
        species:
          Archer: {health: 52, attack: 2d6+5, hit-chance: 90%}
          Assassin: {health: 44, attack: 1d8+9, hit-chance: 85%, crit-chance: 25%}
          Berserker: {health: 66, attack: 3d6+6, hit-chance: 60%}
          Brawler: {health: 70, attack: 1d4+5, defense: 1, hit-chance: 80%, blows: 2}
          Cleric: {health: 84, attack: 1d8+4, defense: 3, hit-chance: 80%}
          Crossbowman: {health: 48, attack: 2d10+8, defense: 1, hit-chance: 65%}
          Druid: {health: 72, attack: 2d8+2, defense: 1, hit-chance: 75%}
          Duellist: {health: 50, attack: 1d6+4, defense: 1, hit-chance: 90%, blows: 2}
          Golem: {health: 96, attack: 2d6+4, defense: 4, hit-chance: 50%}
          Knight: {health: 78, attack: 1d10+6, defense: 4, hit-chance: 75%}
          Lancer: {health: 62, attack: 1d12+7, defense: 2, hit-chance: 70%}
          Mage: {health: 38, attack: 4d6+4, hit-chance: 85%}
          Militia: {health: 90, attack: 1d6+5, defense: 1, hit-chance: 70%}
          Monk: {health: 58, attack: 1d4+4, hit-chance: 75%, blows: 3}
          Ogre: {health: 110, attack: 2d10+6, hit-chance: 45%}
          Paladin: {health: 68, attack: 2d6+4, defense: 3, hit-chance: 80%}
          Pikeman: {health: 64, attack: 1d10+5, defense: 2, hit-chance: 80%}
          Ranger: {health: 56, attack: 1d8+4, defense: 1, hit-chance: 75%, blows: 2}
          Slinger: {health: 60, attack: 2d4+5, hit-chance: 95%}
          Wolf: {health: 54, attack: 2d4+3, hit-chance: 80%, blows: 2}
        characters: one-of-each
        odds:
          matchups: true
        """;

    private static final String BALANCE = """
          expect:
            win-rate: {"*": {min: 45%, max: 55%}}
        tune:
          species.*.health: {within: 60%}
        """;

    private RosterComparison() {}

    static void run() throws IOException, InterruptedException {
        String roster = Files.writeString(Path.of("target/roster.yaml"), ROSTER).toString();
        String unbalanced = Files.writeString(Path.of("target/unbalanced.yaml"), ROSTER + BALANCE)
                .toString();
        // A launch must not fail, so the tuning is timed only if it meets every target.
        List<Launched> launched = Launched.inTurns(
                5,
                List.of(
                        Launched.scenario("odds", "../../scenarios/examples/tournament.yaml"),
                        Launched.scenario("odds", roster),
                        Launched.scenario("tune", unbalanced)));
        Row.print(
                "`odds` on 20 units, time to that on tournament.yaml",
                launched.get(1).seconds(),
                launched.get(0).seconds(),
                "s",
                "at most 3");
        Row.print(
                "`tune` of their 20 healths, time to their `odds`",
                launched.get(2).seconds(),
                launched.get(1).seconds(),
                "s",
                "at most 20");
    }
}
