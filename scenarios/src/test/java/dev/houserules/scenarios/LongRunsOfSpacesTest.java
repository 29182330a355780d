package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A pattern that tried each space as a new start would take many minutes over these. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LongRunsOfSpacesTest {
    private static final String SPACES = " ".repeat(1_000_000);

    @Test
    void aTitleInATableOfResultsIsPassedOver(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.csv"), "Round" + SPACES + "one\nAna,Bo,2,1\n");
        Path file = Files.writeString(
                folder.resolve("a.yaml"), "{game: results, tournament: {entrants: [Ana, Bo]}, results-from: a.csv}");
        assertThat(Scenario.read(file).get(0).run().fact("tournament", "champion"))
                .contains("Ana");
    }

    @Test
    void diceThatMayBeTunedAreRead() {
        assertThat(Scenario.parse("""
                game: middle-earth
                species: {ogre: {like: dwarf, attack: "2d6%s+1d4"}}
                characters: [{name: Grok, species: ogre}, {name: Lia, species: elf}]
                tournament: {}
                tune: {species.ogre.attack: {min: 0, max: 5}}
                """.formatted(SPACES)).get(0).run().problems())
                .isEmpty();
    }

    @Test
    void aBadRangeToVaryIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Sweep.of("seed", "1" + SPACES + "x..2"));
    }
}
