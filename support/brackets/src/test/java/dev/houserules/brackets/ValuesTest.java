package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final TournamentFormat FORMAT = TournamentFormat.singleElimination();

    @Test
    void bracketsAreEqualByFormatAndSize() {
        assertThat(Bracket.of(FORMAT, 4))
                .isEqualTo(Bracket.of(FORMAT, 4))
                .hasSameHashCodeAs(Bracket.of(FORMAT, 4))
                .isNotIn(Bracket.of(FORMAT, 5), Bracket.of(FORMAT.withBestOf(3), 4));
    }

    @Test
    void fixturesAreEqualByPlaceAndSides() {
        List<Fixture> fixtures = Bracket.of(FORMAT, 4).fixtures();
        assertThat(fixtures.get(0))
                .isEqualTo(Bracket.of(FORMAT, 4).fixtures().get(0))
                .hasSameHashCodeAs(Bracket.of(FORMAT, 4).fixtures().get(0))
                .isNotIn(
                        fixtures.get(1),
                        Bracket.of(FORMAT.withSeeding(Seeding.RANKED), 4)
                                .fixtures()
                                .get(0));
    }

    @Test
    void aCopyGoesOnByItself() {
        Tournament<String> original = Tournament.start(FORMAT, List.of("A", "B", "C"));
        original.record(original.next().orElseThrow(), new Outcome(Outcome.Verdict.FIRST, 1, 0));
        Tournament<String> copy = original.copy().playOut(match -> new Outcome(Outcome.Verdict.FIRST, 1, 0));
        assertThat(copy.winners()).containsExactly("A");
        assertThat(original.results()).hasSize(1);
    }
}
