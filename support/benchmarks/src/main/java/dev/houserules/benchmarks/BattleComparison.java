package dev.houserules.benchmarks;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import dev.houserules.chance.Solver;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The battle engine beside the same battles with their rules written straight into the code. */
final class BattleComparison {
    private static final int TRIALS = 10_000;

    /** The troll's upkeep is beat 0, its three blows are 1 to 3, and the owlbear's two are 4 and 5. */
    record Brawl(int troll, int owlbear, int beat) {}

    private static final List<Dice> BLOWS = Stream.of("0", "1d6+4", "2d6+4", "2d6+4", "1d10+5", "2d8+5")
            .map(Dice::parse)
            .toList();
    private static final List<Dice> CRITICALS =
            BLOWS.stream().map(Dice::withDiceDoubled).toList();

    private static final String TROLL = """
            game: middle-earth
            rules: {critical: double-dice}
            species: {beast: {health: 1, hit-chance: 95%, crit-chance: 5%, to-hit: d20+7}}
            characters:
              - {name: Troll, species: beast, health: 84, evasion: 15, regenerate: 10, attacks: [{attack: 1d6+4}, {attack: 2d6+4, blows: 2}]}
              - {name: Owlbear, species: beast, health: 59, evasion: 13, attacks: [{attack: 1d10+5}, {attack: 2d8+5}]}
            steps: [{fight: [Troll, Owlbear]}]
            odds: {expect: {method: exact}}
            """;

    private static final String PARTY = """
            game: middle-earth
            characters:
              - {name: Hero, count: 4, health: 30, attack: 1d8+3, hit-chance: 65%}
              - {name: Ogre, count: 2, health: 60, attack: 2d8+4, hit-chance: 60%}
            steps: [{battle: {sides: {party: [Hero], foes: [Ogre]}}}]
            odds: {method: sampled, trials: 10000}
            """;

    private BattleComparison() {}

    static void run() throws IOException, InterruptedException {
        warm();
        String file = Files.writeString(Path.of("target/troll.yaml"), TROLL).toString();
        List<Launched> pair = Launched.inTurns(
                9,
                List.of(
                        Launched.scenario("run", file),
                        Launched.scenario("run", "../../scenarios/examples/tournament.yaml")));
        Row.print(
                "`run` on the troll, time to `run tournament.yaml`",
                pair.get(0).seconds(),
                pair.get(1).seconds(),
                "s",
                "at most 6");
    }

    static void warm() {
        Scenario troll = Scenario.parse(TROLL).get(0);
        InTurns.print(
                "Solving the regenerating troll, time to a hand-written step's",
                () -> troll.run().requirePassed(),
                BattleComparison::solveByHand,
                "at most 5");
        Scenario party = Scenario.parse(PARTY).get(0).withThreads(1);
        Scenario byHand = Scenario.parse("{game: party, heroes: 4, ogres: 2}", new Party())
                .get(0)
                .withThreads(1)
                .withTrials(TRIALS);
        InTurns.print(
                "Sampling four against two, time to a hand-written game's", party::odds, byHand::odds, "at most 2");
        for (Battle.Target target : Battle.Target.values()) {
            InTurns.print(
                    "A round of 1,000 a side, time to one of 100, aiming at the "
                            + target.name().toLowerCase(Locale.ROOT),
                    round(1000, target),
                    round(100, target),
                    "at most 15");
        }
    }

    private static Supplier<?> round(int size, Battle.Target target) {
        Species soldier = Species.builder("soldier", 20)
                .attack(Dice.of(1, 8))
                .hitChance(0.6)
                .build();
        Function<String, List<Fighter>> side = name -> IntStream.range(0, size)
                .mapToObj(i -> Fighter.of(name + i, soldier))
                .toList();
        Battle battle = Battle.between("red", side.apply("red"), "blue", side.apply("blue"))
                .withTarget(target)
                .withRounds(1);
        Chance chance = Chance.seeded(1);
        return () -> battle.fight(chance);
    }

    private static double solveByHand() {
        return Solver.of(new Brawl(84, 59, 0), now -> now.troll == 0 || now.owlbear == 0, (now, chance) -> {
                    if (now.beat == 0) {
                        return new Brawl(Math.min(84, now.troll + 10), now.owlbear, 1);
                    }
                    double lands = now.beat < 4 ? 0.75 : 0.65;
                    int damage = chance.happens(lands)
                            ? (chance.happens(0.05 / lands) ? CRITICALS : BLOWS)
                                    .get(now.beat)
                                    .roll(chance)
                            : 0;
                    return now.beat < 4
                            ? new Brawl(now.troll, Math.max(0, now.owlbear - damage), now.beat + 1)
                            : new Brawl(Math.max(0, now.troll - damage), now.owlbear, (now.beat + 1) % 6);
                })
                .solve()
                .chance(end -> end.troll > 0);
    }

    /** It reports what the built-in battle's odds do: the winner, the rounds, the fallen and everyone's health. */
    private static final class Party implements CustomGame<Party.Setup, Party.Ending> {
        record Setup(int heroes, int ogres) {}

        record Ending(
                boolean partyWins,
                int rounds,
                int heroesFallen,
                int ogresFallen,
                int a,
                int b,
                int c,
                int d,
                int e,
                int f) {}

        @Override
        public String name() {
            return "party";
        }

        @Override
        public Class<Setup> setupType() {
            return Setup.class;
        }

        @Override
        public Class<Ending> resultType() {
            return Ending.class;
        }

        @Override
        public Ending play(Setup setup, Chance chance) {
            int[] health = {30, 30, 30, 30, 60, 60};
            int hero = 0;
            int ogre = 4;
            int rounds = 0;
            for (; hero < 4 && ogre < 6; rounds++) {
                for (int who = hero; who < 4 && ogre < 6; who++) {
                    health[ogre] = Math.max(0, health[ogre] - (chance.happens(0.65) ? chance.between(1, 8) + 3 : 0));
                    ogre += health[ogre] == 0 ? 1 : 0;
                }
                for (int who = ogre; who < 6 && hero < 4; who++) {
                    health[hero] = Math.max(
                            0,
                            health[hero] - (chance.happens(0.6) ? chance.between(1, 8) + chance.between(1, 8) + 4 : 0));
                    hero += health[hero] == 0 ? 1 : 0;
                }
            }
            return new Ending(
                    hero < 4, rounds, hero, ogre - 4, health[0], health[1], health[2], health[3], health[4], health[5]);
        }
    }
}
