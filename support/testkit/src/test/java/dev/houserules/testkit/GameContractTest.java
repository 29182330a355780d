package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.SteppedGame;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GameContractTest {
    record Setup(int goal) {}

    record Total(int total) {}

    /** Adds throws of a die until they reach the goal. */
    private static class Count implements SteppedGame<Setup, Integer, Total> {
        @Override
        public String name() {
            return "count";
        }

        @Override
        public Class<Setup> setupType() {
            return Setup.class;
        }

        @Override
        public Class<Total> resultType() {
            return Total.class;
        }

        @Override
        public Integer start(Setup setup) {
            return 0;
        }

        @Override
        public boolean isOver(Setup setup, Integer total) {
            return total >= setup.goal;
        }

        @Override
        public Integer step(Setup setup, Integer total, Chance chance) {
            return total + chance.between(1, 6);
        }

        @Override
        public Total result(Setup setup, Integer total) {
            return new Total(total);
        }
    }

    private static void assertFails(Count game, String words) {
        assertThatThrownBy(() -> GameContract.check(game, new Setup(20)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(words);
    }

    @Test
    void aSoundGamePasses() {
        assertThatCode(() -> GameContract.check(new Count(), new Setup(20))).doesNotThrowAnyException();
    }

    @Test
    void aGameWithAGeneratorOfItsOwnFails() {
        Random own = new Random(1);
        assertFails(
                new Count() {
                    @Override
                    public Integer step(Setup setup, Integer total, Chance chance) {
                        return total + 1 + own.nextInt(6);
                    }
                },
                "not repeatable");
    }

    @Test
    void aPlayThatDisagreesWithTheStepsFails() {
        assertFails(
                new Count() {
                    @Override
                    public Total play(Setup setup, Chance chance) {
                        return new Total(setup.goal + chance.below(6));
                    }
                },
                "but its steps give that a chance of 28.");
        assertFails(
                new Count() {
                    @Override
                    public Total play(Setup setup, Chance chance) {
                        return new Total(99);
                    }
                },
                "Total[total=99], which its steps do not lead to");
    }
}
