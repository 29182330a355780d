package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class GeneratorProperties {
    @Provide
    Arbitrary<BowlingGame> complete() {
        return BowlingArbitraries.ruleSets().flatMap(BowlingArbitraries::completeGames);
    }

    @Provide
    Arbitrary<BowlingGame> tenPin() {
        return BowlingArbitraries.completeGames(RuleSet.TEN_PIN);
    }

    @Provide
    Arbitrary<BowlingGame> unfinished() {
        return BowlingArbitraries.ruleSets().flatMap(BowlingArbitraries::unfinishedGames);
    }

    @Provide
    Arbitrary<Runnable> illegal() {
        return BowlingArbitraries.ruleSets()
                .flatMap(rules ->
                        BowlingArbitraries.illegalCounts(rules).map(counts -> () -> BowlingGame.of(rules, counts)));
    }

    @Provide
    Arbitrary<Duel> duels() {
        return Combinators.combine(MiddleEarthArbitraries.fighters("A"), MiddleEarthArbitraries.fighters("B"))
                .as(Duel::between);
    }

    @Provide
    Arbitrary<Duel> houseRuleDuels() {
        return Combinators.combine(
                        MiddleEarthArbitraries.houseRuleFighters("A"), MiddleEarthArbitraries.houseRuleFighters("B"))
                .as(Duel::between);
    }

    @Provide
    Arbitrary<Difficulty> difficulties() {
        return DodgerArbitraries.difficulties();
    }

    @Property(seed = "1", tries = 1000)
    void completeGamesAreRichInMarksAndFillBalls(@ForAll("complete") BowlingGame game) {
        assertThat(game.isComplete()).isTrue();
        String tenth = game.frames().get(9).toString();
        Statistics.label("tenth")
                .collect(
                        tenth.startsWith("XX")
                                ? "double"
                                : tenth.startsWith("X") ? "strike" : tenth.contains("/") ? "spare" : "open")
                .coverage(cover -> Stream.of("double", "strike", "spare", "open")
                        .forEach(kind -> cover.check(kind).percentage((Predicate<Double>) share -> share > 7)));
    }

    @Property(seed = "2")
    void unfinishedGamesHaveABallToCome(@ForAll("unfinished") BowlingGame game) {
        assertThat(game.legalCounts()).isNotEmpty();
    }

    @Property(seed = "3")
    void illegalCountsAreRefused(@ForAll("illegal") Runnable bowling) {
        assertThatThrownBy(bowling::run).isInstanceOf(IllegalBallException.class);
    }

    @Property(seed = "4")
    void generatedFightersCanFightToTheDeath(@ForAll("duels") Duel duel, @ForAll long seed) {
        assertThat(duel.fight(Chance.seeded(seed)).loser())
                .hasValueSatisfying(loser -> assertThat(loser.health()).isZero());
    }

    @Property(seed = "5")
    void generatedDifficultiesNeverEase(
            @ForAll("difficulties") Difficulty difficulty, @ForAll @IntRange(min = 1, max = 120) int level) {
        assertThat(difficulty.at(level + 1).spawnMs())
                .isLessThanOrEqualTo(difficulty.at(level).spawnMs());
        assertThat(difficulty.at(level + 1).minSpeed())
                .isGreaterThanOrEqualTo(difficulty.at(level).minSpeed());
    }

    @Property(seed = "6")
    @PerProperty(BowlingArbitrariesProperties.ShrinksToOneStrike.class)
    void aFailingGameShrinksAndStaysLegal(@ForAll("tenPin") BowlingGame game) {
        assertThat(game.strikes()).isZero();
    }

    @Property(seed = "13", tries = 1000)
    void houseRuleDuelsEndAndIncludeStalematesAndCriticals(@ForAll("houseRuleDuels") Duel duel) {
        DuelResult result = duel.fight(Chance.seeded(1));
        assertThat(duel.first().health()).isEqualTo(duel.first().fullHealth());
        assertThat(result.first().isAlive() && result.second().isAlive()).isEqualTo(duel.isStalemate());
        Statistics.label("duel")
                .collect(result.isStalemate() ? "stalemate" : result.criticals() > 0 ? "criticals" : "plain")
                .coverage(cover -> Stream.of("stalemate", "criticals", "plain")
                        .forEach(kind -> cover.check(kind).count((Predicate<Integer>) count -> count > 0)));
    }
}
