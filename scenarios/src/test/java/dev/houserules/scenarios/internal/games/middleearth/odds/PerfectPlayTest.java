package dev.houserules.scenarios.internal.games.middleearth.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;

class PerfectPlayTest {
    @Test
    void inACircleEachIsPickedByTheEdgeBetweenTheOtherTwo() {
        assertThat(PerfectPlay.mix(new double[][] {{0, 0.1, -0.3}, {-0.1, 0, 0.6}, {0.3, -0.6, 0}}))
                .containsExactly(new double[] {0.6, 0.3, 0.1}, within(1e-12));
    }

    @Test
    void whenEveryDuelIsAStalemateAllArePickedAlike() {
        assertThat(PerfectPlay.mix(new double[4][4])).containsExactly(0.25, 0.25, 0.25, 0.25);
    }

    @Test
    void nobodyBeatsTheMixAndOnlyThoseWhoLoseToItAreLeftOut() {
        Chance chance = Chance.seeded(7);
        List<DoubleSupplier> kinds = List.of(
                () -> chance.between(-1_000_000, 1_000_000) / 1e6,
                () -> chance.between(-1, 1),
                () -> chance.below(4) == 0 ? chance.between(-2, 2) / 2.0 : 0);
        for (int table = 0; table < 600; table++) {
            double[][] edges = edges(table < 3 ? Rates.MOST_PICKED_AMONG : chance.between(2, 24), kinds.get(table % 3));
            double[] mix = PerfectPlay.mix(edges);
            assertThat(DoubleStream.of(mix).sum()).isCloseTo(1, within(1e-12));
            for (int one = 0; one < mix.length; one++) {
                double edge = MathArrays.linearCombination(edges[one], mix);
                assertThat(edge).as("table %s", table).isLessThan(1e-8);
                assertThat(mix[one] == 0).as("table %s", table).isEqualTo(edge < -1e-8);
            }
        }
    }

    private static double[][] edges(int size, DoubleSupplier edge) {
        double[][] edges = new double[size][size];
        for (int one = 0; one < size; one++) {
            for (int other = 0; other < one; other++) {
                edges[one][other] = edge.getAsDouble();
                edges[other][one] = -edges[one][other];
            }
        }
        return edges;
    }
}
