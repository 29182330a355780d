package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.houserules.chance.NumberOdds;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BowlerModelTest {
    private static final RuleSet TEN = RuleSet.TEN_PIN;

    static Stream<RuleSet> ruleSets() {
        return Stream.concat(
                RuleSet.all().stream(),
                Stream.of(TEN.withStrikeAt(1), RuleSet.CANDLEPIN.withFrames(20), TEN.withFrames(1)));
    }

    @ParameterizedTest
    @MethodSource("ruleSets")
    void theMeanOfANewGameIsTheForm(RuleSet rules) {
        for (double share : new double[] {0.1, 0.5, 0.9}) {
            double form = share * rules.perfectScore();
            assertThat(newGame(rules, form).mean()).isCloseTo(form, within(0.01));
        }
    }

    @ParameterizedTest
    @MethodSource("ruleSets")
    void nothingThatIsLegalIsImpossible(RuleSet rules) {
        assertThat(newGame(rules, 0).exactly(rules.perfectScore())).isPositive();
        assertThat(newGame(rules, 10_000).exactly(0)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"123, 21", "143, 22", "161, 22", "177, 25", "207, 27"})
    void scoresSpreadAsInRecordedLeagues(int average, double deviation) {
        NumberOdds odds = newGame(TEN, average);
        double variance = Arrays.stream(odds.values())
                .mapToDouble(score -> odds.exactly(score) * Math.pow((double) score - average, 2))
                .sum();

        assertThat(Math.sqrt(variance)).isCloseTo(deviation, withinPercentage(15));
    }

    @ParameterizedTest
    @MethodSource("ruleSets")
    void theOddsAreThoseOfPlayingEveryBall(RuleSet whole) {
        RuleSet rules = whole.withFrames(2).withFreeStrikes(1);
        BowlerModel bowler = BowlerModel.of(rules, rules.perfectScore() * 0.7);
        Map<Integer, Double> played = new HashMap<>();
        playOn(bowler, BowlingGame.start(rules), 1, played);

        NumberOdds odds = bowler.finalScore(BowlingGame.start(rules));
        assertThat(odds.values()).hasSize(played.size());
        played.forEach((score, chance) -> assertThat(odds.exactly(score)).isCloseTo(chance, within(1e-12)));
    }

    @Test
    void aFormThatFreeStrikesPutOutOfReachBecomesTheNearest() {
        assertThat(BowlerModel.of(TEN.withFreeStrikes(1, 2, 3), 20).form()).isCloseTo(60, within(0.01));
    }

    @Test
    void aFoulInFivePinComesOffTheFinalScore() {
        BowlingGame game = BowlingGame.start(RuleSet.FIVE_PIN).foul(15);

        assertThat(BowlerModel.of(RuleSet.FIVE_PIN, 200).finalScore(game).percentile(100))
                .isEqualTo(435);
    }

    @Test
    void aTieIsSharedAmongAllWhoAreLevel() {
        NumberOdds coin = NumberOdds.of(Map.of(100, 0.5, 101, 0.5));
        NumberOdds sure = NumberOdds.of(Map.of(90, 1.0));

        // The last wins a third of the quarter of games in which both others score 100.
        assertThat(BowlerModel.chancesOfWinning(List.of(coin, coin, sure), List.of(0, 0, 10)))
                .usingElementComparator((one, other) -> Math.abs(one - other) < 1e-12 ? 0 : 1)
                .containsExactly(11.0 / 24, 11.0 / 24, 1.0 / 12);
    }

    @Test
    void aChanceIsZeroOrOneOnlyWhenTheGameIsDecided() {
        List<NumberOdds> scores = List.of(newGame(TEN, 30), NumberOdds.of(Map.of(299, 1.0)));

        assertThat(BowlerModel.chancesOfWinning(scores, List.of(0, 0))).allMatch(chance -> chance > 0 && chance < 1);
        assertThat(BowlerModel.chancesOfWinning(scores, List.of(0, 2))).containsExactly(0.0, 1.0);
    }

    @Test
    void aGameWithOtherRulesIsRefused() {
        assertThatThrownBy(() -> BowlerModel.of(TEN, 150).finalScore(BowlingGame.start(RuleSet.WORLD)))
                .hasMessage("the bowler's form is in ten-pin, but the game is world");
    }

    private static NumberOdds newGame(RuleSet rules, double form) {
        return BowlerModel.of(rules, form).finalScore(BowlingGame.start(rules));
    }

    private static void playOn(BowlerModel bowler, BowlingGame game, double chance, Map<Integer, Double> scores) {
        game.finalScore().ifPresent(score -> scores.merge(score, chance, Double::sum));
        game.legalCounts()
                .forEach(count -> playOn(bowler, game.roll(count), chance * bowler.chanceOf(game, count), scores));
    }
}
