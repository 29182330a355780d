package example;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.houserules.bowling.RuleSet;
import dev.houserules.testkit.ScorerContract;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScorerTest {
    private final ScorerContract contract = ScorerContract.of(RuleSet.TEN_PIN);

    @Test
    void theContractTellsARightScorerFromAWrongOne() {
        contract.check(RuleSet.TEN_PIN::score);
        assertThrows(
                AssertionError.class,
                () -> contract.check(counts -> IntStream.of(counts).sum()));
    }

    @Test
    void neitherTheEngineNorTheKitBringsTheRunnersLibraries() {
        for (String name :
                List.of("tools.jackson.core.JsonParser", "picocli.CommandLine", "org.snakeyaml.engine.v2.api.Load")) {
            assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
        }
    }
}
