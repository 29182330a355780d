package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.houserules.chance.Chance;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SimulatedBowlerTest {
    private static final BowlingGame START = BowlingGame.start(RuleSet.TEN_PIN);

    @Test
    void aGameKnowsWhichPinsStandUnlessOnlyACountWasGiven() {
        assertThat(BowlingGame.start(RuleSet.FIVE_PIN).standing()).contains(Pins.of(1, 2, 3, 4, 5));
        assertThat(START.leave(Pins.of(7, 10)).standing()).contains(Pins.of(7, 10));
        assertThat(START.foul().standing()).isEqualTo(START.standing());
        assertThat(BowlingGame.start(RuleSet.DUCKPIN).leave(Pins.of(7)).roll(0).standing())
                .contains(Pins.of(7));
        assertThat(START.roll(8).standing()).isEmpty();
        assertThat(BowlingGame.of(RuleSet.TEN_PIN, new int[20]).standing()).isEmpty();
    }

    @Test
    void aStrongerBowlerScoresMoreUnderEveryRuleSet() {
        for (RuleSet rules : RuleSet.all()) {
            assertThat(SimulatedBowler.all().stream()
                            .map(bowler -> totalOfFiftyGames(bowler, rules))
                            .toList())
                    .as(rules.name())
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aBowlerMustKnowWhichPinsStand() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SimulatedBowler.PRO.bowl(START.roll(8), new SplittableRandom(1)))
                .withMessageContaining("which pins are standing");
    }

    @Test
    void aChanceBowlsAsAGeneratorWithTheSameBitsDoes() {
        Chance chance = new SplittableRandom(7)::nextLong;
        SplittableRandom random = new SplittableRandom(7);
        for (SimulatedBowler bowler : SimulatedBowler.all()) {
            BowlingGame game = START;
            while (!game.isComplete()) {
                BowlingGame next = bowler.bowlWith(game, chance);
                assertThat(next).isEqualTo(bowler.bowl(game, random));
                game = next;
            }
        }
    }

    private static int totalOfFiftyGames(SimulatedBowler bowler, RuleSet rules) {
        SplittableRandom random = new SplittableRandom(1);
        int total = 0;
        for (int i = 0; i < 50; i++) {
            BowlingGame game = BowlingGame.start(rules);
            while (!game.isComplete()) {
                game = bowler.bowl(game, random);
            }
            total += game.finalScore().orElseThrow();
        }
        return total;
    }
}
