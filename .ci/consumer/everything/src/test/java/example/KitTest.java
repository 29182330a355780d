package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.testkit.BowlingArbitraries;
import dev.houserules.testkit.ScenarioTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class KitTest {
    @Test
    void thisRunsOnTheModulePath() {
        assertEquals("dev.houserules.bowling", RuleSet.class.getModule().getName());
    }

    @Property(seed = "1", tries = 100)
    void aScoreIsAtMost300(@ForAll("games") BowlingGame game) {
        assertTrue(game.finalScore().orElseThrow() <= 300);
    }

    @Provide
    Arbitrary<BowlingGame> games() {
        return BowlingArbitraries.completeGames(RuleSet.TEN_PIN);
    }

    @TestFactory
    Stream<DynamicTest> scenarios() {
        return ScenarioTests.in(Path.of("src/test/scenarios"));
    }
}
