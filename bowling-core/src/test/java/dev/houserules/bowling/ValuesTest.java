package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void aHandicapGivesItsSettings() {
        Handicap usual = Handicap.of(220, 90);
        assertThat(List.of(usual.base(), usual.percent(), usual.allowsNegatives(), usual.max()))
                .isEqualTo(List.of(220, 90, false, OptionalInt.empty()));
        assertThat(usual.withMax(40).max()).hasValue(40);
        assertThat(usual.withNegatives(true).allowsNegatives()).isTrue();
    }

    @Test
    void statisticsAreEqualByTheirCounts() {
        assertThat(stats("X 7/ 9-"))
                .isEqualTo(stats("9- X 7/"))
                .hasSameHashCodeAs(stats("9- X 7/"))
                .isNotIn(stats("X 7/ 8-"), stats("X 7/ 9/"));
        assertThat(stats("X 7/ (8)1")).hasToString("strikes 1/3, spares 1/2, splits 0/1");
    }

    private static BowlerStats stats(String marks) {
        return BowlerStats.of(Notation.MARKS.parse(RuleSet.TEN_PIN, marks).frames());
    }
}
