package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.BattleOdds;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Critical;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BattleProperties {
    private static final int TRIALS = 1500;

    @Provide
    Arbitrary<Battle> battles() {
        return BattleArbitraries.battles().filter(battle -> battle.rounds() < 1000);
    }

    @Provide
    Arbitrary<List<Fighter>> plainPairs() {
        return Combinators.combine(
                        MiddleEarthArbitraries.houseRuleFighters("Ana"), MiddleEarthArbitraries.houseRuleFighters("Bo"))
                .as((first, second) -> List.of(
                        first.withHealth(Math.min(first.health(), 12)),
                        second.withHealth(Math.min(second.health(), 12))));
    }

    @Property(seed = "1", tries = 80)
    void exactOddsAgreeWithSampledPlay(@ForAll("battles") Battle battle) {
        Optional<BattleOdds> solved = battle.odds();
        Assume.that(solved.isPresent());
        BattleOdds odds = solved.orElseThrow();
        List<BattleResult> played = IntStream.range(0, TRIALS)
                .mapToObj(seed -> battle.fight(Chance.seeded(seed)))
                .toList();
        assertShare(played, result -> result.winner().equals(Optional.of("side 1")), odds.wins("side 1"));
        assertShare(played, BattleResult::isUndecided, odds.undecided());
        assertShare(
                played, result -> result.fallen().size() == result.fighters().size(), odds.allFall());
        assertShare(played, result -> result.rounds() <= 2, odds.rounds().atMost(2));
        assertShare(
                played,
                result -> result.fighters().get(0).health() >= 2,
                odds.health("fighter 1").atLeast(2));
    }

    private static void assertShare(List<BattleResult> played, Predicate<BattleResult> test, double chance) {
        double share = (double) played.stream().filter(test).count() / TRIALS;
        assertThat(share)
                .isCloseTo(
                        chance,
                        within(
                                (chance == 0 || chance == 1)
                                        ? 0
                                        : 5 * Math.sqrt((chance * (1 - chance) + 0.002) / TRIALS)));
    }

    @Property(seed = "2", tries = 100)
    void aPlainDuelIsABattleOfOneAgainstOne(
            @ForAll("plainPairs") List<Fighter> pair, @ForAll Critical critical, @ForAll long seed) {
        Duel duel = Duel.between(pair.get(0), pair.get(1)).withCritical(critical);
        Battle battle = Battle.between("first", pair.subList(0, 1), "second", pair.subList(1, 2))
                .withCritical(critical);
        BattleOdds odds = battle.odds().orElseThrow();
        Assume.that(odds.undecided() < 1e-13);
        assertThat(odds.wins("first")).isCloseTo(duel.odds().orElseThrow().firstWins(), within(1e-12));
        DuelResult result = duel.fight(Chance.seeded(seed));
        assertThat(battle.fight(Chance.seeded(seed)).fighters()).containsExactly(result.first(), result.second());
        assertThat(battle.fight(Chance.seeded(seed)).strikes()).isEqualTo(result.blows());
    }
}
