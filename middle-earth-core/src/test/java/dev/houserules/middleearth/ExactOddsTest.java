package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExactOddsTest {
    private static final int TRIALS = 3000;
    private static final Championship KNOCKOUT = Championship.of(TournamentFormat.singleElimination());

    @Property(seed = "1", tries = 150)
    void aDuelsOddsLengthAndHealthLeftAreThoseOfPlay(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Duel duel = Duel.between(fighter("A", chance), fighter("B", chance))
                .withMinDamage(chance.below(2))
                .withCritical(oneOf(chance, Critical.values()));
        DuelOdds odds = duel.odds().orElseThrow();
        List<DuelResult> played =
                Stream.generate(() -> duel.fight(chance)).limit(TRIALS).toList();
        List<DuelResult> won =
                played.stream().filter(result -> !result.second().isAlive()).toList();

        assertSampled(won.size(), odds.firstWins());
        assertSampled(
                played.stream().filter(result -> !result.first().isAlive()).count(), odds.secondWins());
        assertThat(odds.length().isEmpty()).isEqualTo(duel.isStalemate());
        assertThat(odds.firstHealthLeft().isEmpty()).isEqualTo(odds.firstWins() == 0);
        odds.length().ifPresent(length -> {
            for (int blows : new int[] {1, length.median() - 1, length.median(), 2 * length.median()}) {
                assertSampled(
                        played.stream()
                                .filter(result -> result.blows() <= blows)
                                .count(),
                        length.overWithin(blows));
            }
        });
        if (won.size() > 100) {
            double mean = won.stream()
                    .mapToInt(result -> result.first().health())
                    .average()
                    .orElseThrow();
            assertThat(odds.firstHealthLeft().orElseThrow())
                    .isCloseTo(mean, within(2.5 * duel.first().health() / Math.sqrt(won.size())));
        }
    }

    @Property(seed = "2", tries = 80)
    void aChampionshipsOddsOverLoadoutsAreThoseOfPlay(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Championship rules = rules(chance);
        List<Map<Fighter, Double>> entrants = entrants(chance.between(2, 6), chance);
        ChampionshipOdds odds = rules.oddsOverLoadouts(entrants).orElseThrow();
        List<ChampionshipResult> played = Stream.generate(() -> rules.play(
                        entrants.stream()
                                .map(loadouts -> draw(loadouts, chance))
                                .toList(),
                        chance))
                .limit(TRIALS)
                .toList();

        odds.champion()
                .forEach((name, title) -> assertSampled(
                        played.stream()
                                .filter(result -> result.champion().name().equals(name))
                                .count(),
                        title));
        odds.survives()
                .forEach((name, lives) -> assertSampled(
                        played.stream()
                                .flatMap(result -> result.fighters().stream())
                                .filter(after -> after.name().equals(name) && after.isAlive())
                                .count(),
                        lives));
    }

    @Property(seed = "3", tries = 150)
    void oddsOverLoadoutsAreTheMeanOfEveryDeal(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Championship rules = rules(chance);
        List<Map<Fighter, Double>> entrants = entrants(chance.between(2, 4), chance);
        Map<Fighter, Double> titles = new HashMap<>();
        for (List<Fighter> deal : Lists.cartesianProduct(entrants.stream()
                .map(loadouts -> List.copyOf(loadouts.keySet()))
                .toList())) {
            double weight = IntStream.range(0, deal.size())
                    .mapToDouble(i -> entrants.get(i).getOrDefault(deal.get(i), 0.0))
                    .reduce(1, (a, b) -> a * b);
            ChampionshipOdds fixed = rules.odds(deal).orElseThrow();
            deal.forEach(fighter -> titles.merge(fighter, weight * fixed.championAs(fighter), Double::sum));
        }

        ChampionshipOdds odds = rules.oddsOverLoadouts(entrants).orElseThrow();
        entrants.forEach(loadouts -> loadouts.forEach((fighter, share) -> {
            double expected = titles.getOrDefault(fighter, -1.0) / share;
            assertThat(odds.championAs(fighter)).isCloseTo(expected, within(1e-12));
            assertThat(odds.championAs(fighter) == 0).isEqualTo(expected == 0);
        }));
    }

    @Test
    void aDuelOfCoinTossesLastsTwoBlowsOnAverage() {
        DuelLength length = Duel.between(Fighters.of("A", 1, "1", 0, 0.5), Fighters.of("B", 1, "1", 0, 0.5))
                .odds()
                .orElseThrow()
                .length()
                .orElseThrow();

        assertThat(length.mean()).isCloseTo(2, within(1e-12));
        assertThat(length.median()).isEqualTo(1);
        assertThat(length.overWithin(0)).isZero();
        assertThat(length.overWithin(3)).isCloseTo(0.875, within(1e-12));
        assertThat(length.overWithin(1000)).isLessThan(1);
    }

    @Test
    void aDuelTooLongToFollowHasOddsButNoLength() {
        DuelOdds odds = Duel.between(Fighters.of("A", 1, "20d6", 119, 1), Fighters.of("B", 1, "20d6", 119, 1))
                .withMinDamage(0)
                .odds()
                .orElseThrow();

        assertThat(odds.firstWins()).isCloseTo(0.5, within(1e-12));
        assertThat(odds.length()).isEmpty();
    }

    @Test
    void aMatchupLeavesStalematesOutOfItsLength() {
        Map<Fighter, Double> sometimesArmed = Map.of(Fighters.sure("A", 7, 0), 0.75, Fighters.sure("A", 7, 5), 0.25);
        DuelOdds odds = KNOCKOUT.withMinDamage(0)
                .matchups(List.of(sometimesArmed, Map.of(Fighters.sure("B", 10, 0), 1.0)))
                .orElseThrow()
                .get("A")
                .get("B");

        assertThat(List.of(odds.firstWins(), odds.secondWins())).containsExactly(0.25, 0.0);
        assertThat(odds.length().orElseThrow().mean()).isEqualTo(3.5);
        assertThat(odds.firstHealthLeft()).hasValue(7);
        assertThat(odds.secondHealthLeft()).isEmpty();
    }

    @Test
    void twoBuiltInItemsCanBeDrawnIn75Ways() {
        Catalogue catalogue = Catalogue.builtIn();
        Map<List<Item>, Double> draws = catalogue.draws(catalogue.pool(), 2).orElseThrow();

        assertThat(draws).hasSize(75).containsEntry(List.of(catalogue.item("robe"), catalogue.item("axe")), 1.0 / 55);
        assertThat(draws.get(List.of(catalogue.item("robe"), Glove.empty().with(catalogue.gem("ruby")))))
                .isCloseTo(1.0 / 165, within(1e-15));
        assertThat(catalogue.draws(Collections.nCopies(60, catalogue.item("robe")), 30))
                .isEmpty();
    }

    @Test
    void loadoutsMustShareANameAndAddUpToOne() {
        Map<Fighter, Double> other = Map.of(Fighters.sure("C", 1, 1), 1.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KNOCKOUT.oddsOverLoadouts(List.of(Map.of(Fighters.sure("A", 1, 1), 0.5), other)))
                .withMessageContaining("add up to 0.5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KNOCKOUT.oddsOverLoadouts(
                        List.of(Map.of(Fighters.sure("A", 1, 1), 0.5, Fighters.sure("B", 1, 1), 0.5), other)))
                .withMessageContaining("cannot be a loadout of");
    }

    private static Championship rules(Chance chance) {
        TournamentFormat knockout = TournamentFormat.singleElimination();
        Championship rules = Championship.of(oneOf(
                        chance,
                        knockout,
                        knockout.withSeeding(Seeding.RANKED),
                        knockout.withBestOf(3),
                        TournamentFormat.stepladder()))
                .withShuffle(chance.happens(0.5))
                .withFirstStrike(oneOf(chance, Championship.FirstStrike.values()))
                .withMinDamage(chance.below(2))
                .withCritical(oneOf(chance, Critical.values()));
        return rules.hasBouts() ? rules : rules.withRecovery(oneOf(chance, Championship.Recovery.values()));
    }

    /** Each has one loadout, or two of unequal chance. */
    private static List<Map<Fighter, Double>> entrants(int count, Chance chance) {
        List<Map<Fighter, Double>> entrants = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Map<Fighter, Double> loadouts = new LinkedHashMap<>();
            loadouts.put(fighter("F" + i, chance), 0.75);
            loadouts.merge(
                    chance.happens(0.3) ? loadouts.keySet().iterator().next() : fighter("F" + i, chance),
                    0.25,
                    Double::sum);
            entrants.add(loadouts);
        }
        return entrants;
    }

    private static Fighter draw(Map<Fighter, Double> loadouts, Chance chance) {
        List<Fighter> fighters = List.copyOf(loadouts.keySet());
        return fighters.get(chance.happens(0.75) ? 0 : fighters.size() - 1);
    }

    /** Some always hit, some never can, some cannot pierce others' defence, and some are wounded. */
    private static Fighter fighter(String name, Chance chance) {
        Fighter fighter = Fighter.of(
                name,
                Species.builder("test", chance.between(3, 14))
                        .attack(Dice.parse(oneOf(chance, "3", "d4", "d6+2", "2d3-1", "3d4kh2", "d3*4-4", "d3!")))
                        .defense(oneOf(chance, 0, 1, 4))
                        .hitChance(oneOf(chance, 1.0, 1.0, 0.6))
                        .critChance(oneOf(chance, 0.0, 0.0, 0.0, 0.25, 1.0))
                        .toHit(Dice.parse(oneOf(chance, "0", "d6", "9", "d3*2")))
                        .evasion(Dice.parse(oneOf(chance, "0", "3", "d4")))
                        .blows(oneOf(chance, 1, 1, 2, 3))
                        .initiative(Dice.parse(oneOf(chance, "0", "0", "2", "d3", "dF*3")))
                        .build());
        return fighter.withHealth(fighter.health() - chance.below(3));
    }

    @SafeVarargs
    private static <T> T oneOf(Chance chance, T... choices) {
        return choices[chance.below(choices.length)];
    }

    /** Five standard deviations, and none at all for the impossible or the certain. */
    private static void assertSampled(long count, double chance) {
        double slack = chance == 0 || chance == 1 ? 0 : 3 + 5 * Math.sqrt(TRIALS * chance * (1 - chance));
        assertThat((double) count).isCloseTo(TRIALS * chance, within(slack));
    }
}
