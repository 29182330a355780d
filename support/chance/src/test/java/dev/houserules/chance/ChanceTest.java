package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ChanceTest {
    @Test
    void bitsAreThePublishedSplitMix64Sequence() {
        Chance chance = Chance.seeded(1234567);
        assertThat(LongStream.generate(chance::nextLong).limit(3).mapToObj(Long::toUnsignedString))
                .containsExactly("6457827717110365317", "3203168211198807973", "9817491932198370423");
    }

    @Test
    void drawsArePinnedForStoredScenarios() {
        Chance chance = Chance.seeded(42);
        assertThat(IntStream.generate(() -> chance.between(1, 6)).limit(8)).containsExactly(5, 1, 2, 3, 1, 6, 2, 5);
        assertThat(Chance.seeded(42).shuffle(List.of(0, 1, 2, 3, 4, 5))).containsExactly(4, 1, 3, 0, 2, 5);
        assertThat(Chance.trialSeed(42, 7)).isEqualTo(-4893543810735773810L);
        assertThat(Chance.seeded(42).fork("Gandalf").nextLong()).isEqualTo(-7927551572753803764L);
    }

    @Test
    void aForkIgnoresEarlierDraws() {
        Chance used = Chance.seeded(5);
        used.nextLong();
        assertThat(used.fork(3).nextLong())
                .isEqualTo(Chance.seeded(5).fork(3).nextLong())
                .isNotEqualTo(Chance.seeded(5).fork(4).nextLong());
    }

    @Test
    void aCertainOutcomeTakesNoBits() {
        Chance none = () -> {
            throw new AssertionError("drew");
        };
        assertThat(none.below(1)).isZero();
        assertThat(none.happens(1)).isTrue();
        assertThat(none.happens(0)).isFalse();
        assertThat(Dice.parse("3d1+2").roll(none)).isEqualTo(5);
        assertThat(none.fork("a")).isSameAs(none);
    }

    @Test
    void eachSplitIsANewGameAndAStubDoesNotHang() {
        Chance chance = Chance.seeded(1);
        assertThat(chance.split().fork(1).nextLong())
                .isNotEqualTo(chance.split().fork(1).nextLong());
        assertThat(Dice.of(3, 6).roll(() -> 0L)).isEqualTo(3);
        assertThat(Chance.of(new Random(1)).split().nextLong()).isEqualTo(new Random(1).nextLong());
    }

    @Test
    void somethingHappensWhenTheBitsAreBelowItsProbability() {
        Chance half = () -> Long.MIN_VALUE;

        assertThat(List.of(half.happens(0.49), half.happens(0.5), half.happens(0.51)))
                .containsExactly(false, false, true);
    }

    @Test
    void theEdgesOfARangeCanBeAskedFor() {
        Chance highest = () -> -1L;

        assertThat(highest.between(4, 4)).isEqualTo(4);
        assertThat(highest.between(1, Integer.MAX_VALUE)).isEqualTo(Integer.MAX_VALUE);
        assertThat(highest.pick(List.of(1), 0)).isEmpty();
    }

    @Test
    void aBiasedProductIsDrawnAgain() {
        Iterator<Long> bits = List.of(0L, -1L).iterator();
        Chance chance = bits::next;
        assertThat(chance.below(3)).isEqualTo(2);
    }

    @Test
    void everyOrderIsAboutAsLikelyOnConsecutiveSeeds() {
        Map<List<Integer>, Long> counts = LongStream.range(0, 60_000)
                .mapToObj(seed -> Chance.seeded(seed).<Integer>shuffle(List.of(1, 2, 3)))
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
        assertThat(counts)
                .hasSize(6)
                .allSatisfy((order, count) -> assertThat(count).isBetween(9_600L, 10_400L));
    }

    @Test
    void impossibleDrawsAreRefused() {
        Chance chance = Chance.seeded(1);
        assertThatIllegalArgumentException().isThrownBy(() -> chance.below(0));
        assertThatIllegalArgumentException().isThrownBy(() -> chance.between(2, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> chance.happens(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> chance.pick(List.of(1), 2));
    }
}
