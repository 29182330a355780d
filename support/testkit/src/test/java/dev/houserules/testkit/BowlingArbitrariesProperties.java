package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.bowling.Ball;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class BowlingArbitrariesProperties {
    @Property(seed = "1")
    void bareGamesAreCompleteAndIncludeTheRareOnes(@ForAll BowlingGame game) {
        int score = game.finalScore().orElseThrow();
        occurs("perfect", score == 300);
        occurs("299", score == 299);
        occurs("no pins", score == 0);
        occurs("foul", game.balls().stream().anyMatch(Ball::isFoul));
        occurs("split", game.balls().stream().anyMatch(Ball::isSplit));
        occurs("leave", game.marksWithLeaves().contains("{"));
    }

    @Property(seed = "2")
    void bareRuleSetsIncludeHouseRules(@ForAll RuleSet rules) {
        occurs("built in", RuleSet.all().contains(rules));
        occurs("long", rules.frames() > 10);
        occurs("free strikes", !rules.freeStrikes().isEmpty());
        assertThat(RuleSet.named(rules.name())).contains(rules);
    }

    @Property(seed = "3")
    void recordedGamesOfAnyRulesAreRestoredFromTheirText(@ForAll("recorded") BowlingGame game) {
        assertThat(game.isComplete()).isTrue();
        assertThat(BowlingGame.fromText(game.toText())).isEqualTo(game);
    }

    @Provide
    Arbitrary<BowlingGame> recorded() {
        return BowlingArbitraries.houseRuleSets().flatMap(BowlingArbitraries::recordedGames);
    }

    @Property(seed = "4")
    void anOpenGameScoresTheSumOfItsCounts(@ForAll("open") BowlingGame game) {
        assertThat(game.finalScore()).hasValue(IntStream.of(game.counts()).sum());
        assertThat(game.strikes() + game.spares()).isZero();
        occurs("some pins", game.runningScore() > 30);
    }

    @Provide
    Arbitrary<BowlingGame> open() {
        return BowlingArbitraries.houseRuleSets()
                .flatMap(rules -> BowlingArbitraries.openGames(rules.withFreeStrikes()));
    }

    @Property(seed = "5", edgeCases = EdgeCasesMode.NONE)
    @PerProperty(ShrinksToOneFoul.class)
    void aRecordedGameShedsAllButWhatMakesItFail(@ForAll BowlingGame game) {
        assertThat(game.fouls()).isZero();
    }

    static final class ShrinksToOneFoul implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("no game had a foul");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat(shrunk(result).marksWithLeaves()).matches("[- ]*F[- ]*");
            return result.mapToSuccessful();
        }
    }

    @Property(seed = "6", edgeCases = EdgeCasesMode.FIRST)
    @PerProperty(ShrinksToOneStrike.class)
    void anEdgeCaseShrinksToo(@ForAll BowlingGame game) {
        assertThat(game.strikes()).isZero();
    }

    static final class ShrinksToOneStrike implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("no game had a strike");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat(shrunk(result).marksWithLeaves()).matches("[- /]*X[- ]*");
            return result.mapToSuccessful();
        }
    }

    private static BowlingGame shrunk(PropertyExecutionResult result) {
        return (BowlingGame) result.falsifiedParameters().orElseThrow().get(0);
    }

    private static void occurs(String what, boolean happened) {
        Statistics.label(what)
                .collect(happened)
                .coverage(cover -> cover.check(true).count((Predicate<Integer>) count -> count > 0));
    }
}
