package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Championship.FirstStrike;
import dev.houserules.middleearth.Championship.Recovery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ChampionshipTest {
    private static final List<Fighter> FOUR = List.of(
            Fighters.sure("A", 100, 25),
            Fighters.sure("B", 100, 30),
            Fighters.sure("C", 100, 20),
            Fighters.sure("D", 100, 5));
    private static final Championship KNOCKOUT = Championship.of(TournamentFormat.singleElimination());

    private static String champion(Championship rules, List<Fighter> entrants) {
        Fighter champion = rules.play(entrants, Chance.seeded(1)).champion();
        return champion + " " + champion.health();
    }

    private static List<String> story(Championship rules, List<Fighter> entrants) {
        List<String> story = new ArrayList<>();
        rules.play(entrants, Chance.seeded(1), new Championship.Listener() {
            @Override
            public void duelStarts(Match<Fighter> match, Duel duel, boolean recovered) {
                story.add(duel + (recovered ? ", recovered" : ""));
            }

            @Override
            public void duelEnds(DuelResult result) {
                story.add(result.toString());
            }
        });
        return story;
    }

    @Test
    void amongThreeTheFirstWinnerRecovers() {
        assertThat(story(KNOCKOUT, FOUR.subList(0, 3)))
                .containsExactly("A v B", "A wins after 7 blows", "A v C, recovered", "A wins after 7 blows");
        assertThat(story(Championship.of(TournamentFormat.stepladder()), FOUR.subList(0, 3)))
                .contains("A v B, recovered");
        assertThat(champion(KNOCKOUT.withRecovery(Recovery.NEVER), FOUR.subList(0, 3)))
                .isEqualTo("C 75");
    }

    @Test
    void amongFourTheFinalistsBringTheirWounds() {
        assertThat(champion(KNOCKOUT, FOUR)).isEqualTo("C 55");
        assertThat(champion(KNOCKOUT.withRecovery(Recovery.ALWAYS), FOUR)).isEqualTo("A 40");
        assertThat(KNOCKOUT.play(FOUR, Chance.seeded(1)).work()).isEqualTo(18);
    }

    @Test
    void inBoutsTheyTakeTurnsToOpenAndNobodyStaysDead() {
        Championship bestOfThree =
                Championship.of(TournamentFormat.singleElimination().withBestOf(3));
        assertThat(story(bestOfThree, FOUR.subList(0, 2)))
                .filteredOn(line -> line.contains(" v "))
                .containsExactly("A v B", "B v A", "A v B");
        assertThat(bestOfThree.play(FOUR, Chance.seeded(1)).fighters()).isEqualTo(FOUR);
        assertThatIllegalArgumentException().isThrownBy(() -> bestOfThree.withRecovery(Recovery.FAIR));
        assertThat(Championship.of(TournamentFormat.doubleElimination()).hasBouts())
                .isTrue();
        assertThat(Championship.of(TournamentFormat.doubleElimination()).odds(FOUR))
                .isEmpty();
    }

    @Test
    void aLongerFinalMakesEveryDuelABout() {
        Championship rules =
                Championship.of(TournamentFormat.singleElimination().withFinalBestOf(3));
        assertThat(story(rules, FOUR)).filteredOn(line -> line.contains(" v ")).hasSizeBetween(4, 5);
        assertThat(rules.play(FOUR, Chance.seeded(1)).fighters()).isEqualTo(FOUR);
    }

    @Test
    void duelsHaveNoLegs() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Championship.of(TournamentFormat.stepladder().withFinalLegs(2)))
                .withMessage("a match of duels cannot have two legs");
    }

    @Test
    void aStalemateGoesToTheOneListedEarlierOrIsADraw() {
        List<Fighter> harmless = Stream.of("A", "B", "C", "D")
                .map(name -> Fighters.sure(name, 5, 0))
                .toList();
        ChampionshipResult ranked = Championship.of(
                        TournamentFormat.singleElimination().withSeeding(Seeding.RANKED))
                .withMinDamage(0)
                .play(harmless, Chance.seeded(1));
        assertThat(ranked.champion().name()).isEqualTo("A");
        assertThat(ranked.fighters()).allMatch(Fighter::isAlive);
        assertThat(Championship.of(TournamentFormat.roundRobin())
                        .withMinDamage(0)
                        .play(harmless, Chance.seeded(1))
                        .tournament()
                        .winners())
                .hasSize(4);
    }

    @Test
    void equalEntrantsHaveEqualChancesInARoundRobin() {
        List<Fighter> equals = Stream.of("A", "B", "C", "D")
                .map(name -> Fighters.sure(name, 5, 5))
                .toList();
        Championship rules = Championship.of(TournamentFormat.roundRobin());
        Chance reused = Chance.seeded(1);
        Map<String, Long> titles = LongStream.range(0, 8000)
                .mapToObj(trial -> rules.play(equals, reused).champion().name())
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        assertThat(titles.values()).hasSize(4).allMatch(count -> count > 1850 && count < 2150);
    }

    @Test
    void theDeadAndTwinsCannotEnter() {
        assertThatThrownBy(() -> KNOCKOUT.odds(List.of(FOUR.get(0), FOUR.get(1).withHealth(0))))
                .hasMessage("B is dead");
        assertThatThrownBy(() -> KNOCKOUT.odds(List.of(FOUR.get(0), FOUR.get(0))))
                .hasMessage("A is entered twice");
    }

    @Test
    void oddsAreWithheldPastTheBudget() {
        assertThat(KNOCKOUT.withShuffle(true).odds(Fighters.random(13, Chance.seeded(1))))
                .isEmpty();
        assertThat(KNOCKOUT.odds(Fighters.random(2000, Chance.seeded(1)))).isEmpty();
        assertThat(KNOCKOUT.withShuffle(true)
                        .odds(IntStream.range(0, 8)
                                .mapToObj(i -> Fighters.of("F" + i, 400, "d400", 0, 1))
                                .toList()))
                .isEmpty();
    }

    @Test
    void theCostliestEightOfTwoHundredAreWithinTheBudget() {
        List<Fighter> eight = IntStream.range(0, 8)
                .mapToObj(i -> Fighters.of("F" + i, 200, "100d1000", 99, 1))
                .toList();

        for (Championship rules : List.of(KNOCKOUT, Championship.of(TournamentFormat.stepladder()))) {
            assertThat(new ChampionshipSolver(
                                    rules.withShuffle(true), rules.bracketFor(eight), Lineup.of(eight, rules.duelRules))
                            .isAffordable())
                    .isTrue();
        }
    }

    @Test
    void aShuffleIsSolvedForUpToTwelve() {
        List<Fighter> equals = IntStream.range(0, 13)
                .mapToObj(i -> Fighters.sure("F" + i, 1, 1))
                .toList();
        Championship ladder = Championship.of(TournamentFormat.stepladder()).withShuffle(true);

        assertThat(ladder.odds(equals.subList(0, 12)).orElseThrow().champion().values())
                .hasSize(12)
                .allSatisfy(chance -> assertThat(chance).isCloseTo(1.0 / 12, within(1e-12)));
        assertThat(ladder.odds(equals)).isEmpty();
    }

    @Test
    void aLargeFieldIsSolvedWhileItsDuelsAreCheap() {
        assertThat(KNOCKOUT.odds(IntStream.range(0, 128)
                                .mapToObj(i -> Fighters.sure("F" + i, 9, 9))
                                .toList())
                        .orElseThrow()
                        .champion())
                .containsEntry("F0", 1.0);
    }

    @Test
    void theCoinOfASeedIsFixed() {
        assertThat(story(KNOCKOUT.withFirstStrike(FirstStrike.COIN), FOUR))
                .filteredOn(line -> line.contains(" v "))
                .containsExactly("B v A", "C v D", "B v C");
    }

    @Provide
    Arbitrary<Championship> rules() {
        TournamentFormat knockout = TournamentFormat.singleElimination();
        Arbitrary<TournamentFormat> formats = Arbitraries.of(
                knockout,
                knockout.withSeeding(Seeding.RANKED),
                TournamentFormat.stepladder(),
                knockout.withBestOf(3),
                knockout.withFinalBestOf(3),
                TournamentFormat.stepladder().withBestOf(3).withFinalBestOf(1),
                knockout.withThirdPlace(true));
        return Combinators.combine(
                        formats,
                        Arbitraries.of(Recovery.class),
                        Arbitraries.of(FirstStrike.class),
                        Arbitraries.of(0, 1, 2),
                        Arbitraries.of(true, false))
                .as((format, recovery, opener, minDamage, shuffled) -> {
                    Championship rules =
                            Championship.of(format).withFirstStrike(opener).withMinDamage(minDamage);
                    rules = rules.hasBouts() ? rules : rules.withRecovery(recovery);
                    return rules.withShuffle(shuffled);
                });
    }

    @Property(seed = "1", tries = 150)
    void exactOddsAreThoseOfTheRealEngine(
            @ForAll("rules") Championship rules, @ForAll @IntRange(min = 2, max = 6) int size, @ForAll long seed) {
        assertOddsMatchPlay(rules, Fighters.random(size, Chance.seeded(seed)), seed);
    }

    @Property(seed = "2", tries = 100)
    void exactOddsAreThoseOfTheRealEngineAmongStalemates(
            @ForAll("rules") Championship rules, @ForAll @IntRange(min = 3, max = 7) int size, @ForAll long seed) {
        assertOddsMatchPlay(rules.withMinDamage(0), Fighters.proneToStalemate(size, Chance.seeded(seed)), seed);
    }

    @Test
    void aStalemateInAShuffledRankedBracketGoesToTheEarlierSeat() {
        Championship rules = Championship.of(
                        TournamentFormat.singleElimination().withSeeding(Seeding.RANKED))
                .withShuffle(true)
                .withMinDamage(0);
        List<Fighter> entrants = List.of(
                Fighters.of("A", 1, "5", 5, 1),
                Fighters.of("B", 100, "5", 5, 1),
                Fighters.of("C", 1, "6", 0, 1),
                Fighters.of("D", 1, "6", 0, 1));

        assertThat(rules.odds(entrants).orElseThrow().champion().get("A")).isCloseTo(1.0 / 3, within(1e-12));
        for (Recovery recovery : Recovery.values()) {
            assertOddsMatchPlay(rules.withRecovery(recovery), Fighters.proneToStalemate(7, Chance.seeded(3)), 1);
        }
    }

    @Test
    void aWoundedFighterIsStillItsSideOfAMatch() {
        Match<Fighter> match = Tournament.start(TournamentFormat.singleElimination(), FOUR)
                .ready()
                .get(0);

        assertThat(match.wonBy(match.second().withHealth(1))).isEqualTo(Outcome.SECOND_WINS);
        assertThatIllegalArgumentException().isThrownBy(() -> match.wonBy(FOUR.get(2)));
    }

    private static void assertOddsMatchPlay(Championship rules, List<Fighter> entrants, long seed) {
        ChampionshipOdds odds = rules.odds(entrants).orElseThrow();
        int trials = 4000;
        Map<String, Integer> titles = new HashMap<>();
        Map<String, Integer> lives = new HashMap<>();
        for (int trial = 0; trial < trials; trial++) {
            ChampionshipResult result = rules.play(entrants, Chance.seeded(Chance.trialSeed(seed, trial)));
            titles.merge(result.champion().name(), 1, Integer::sum);
            result.fighters().forEach(fighter -> lives.merge(fighter.name(), fighter.isAlive() ? 1 : 0, Integer::sum));
        }
        assertThat(odds.champion().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum())
                .isCloseTo(1, within(1e-12));
        assertThat(odds.survives().keySet()).isEqualTo(lives.keySet());
        odds.champion().forEach((name, chance) -> assertSampled(titles.getOrDefault(name, 0), chance, trials));
        odds.survives().forEach((name, chance) -> assertSampled(lives.get(name), chance, trials));
    }

    /** Five standard deviations, and none at all for the impossible or the certain. */
    private static void assertSampled(int count, double chance, int trials) {
        double slack = chance == 0 || chance == 1 ? 0 : 3 + 5 * Math.sqrt(trials * chance * (1 - chance));
        assertThat((double) count).isCloseTo(trials * chance, within(slack));
    }
}
