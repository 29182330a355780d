package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Counts every legal game by walking the engine's own transitions. The ten-pin figures are OEIS A060853's. */
class PerftTest {
    private record Paths(GameState state, long count) {}

    private static long[] gamesByScore(RuleSet rules) {
        long[] games = new long[rules.perfectScore() + 1];
        Collection<Paths> states = List.of(new Paths(new GameState(rules), 1));
        while (!states.isEmpty()) {
            Map<List<Object>, Paths> merged = new HashMap<>();
            for (Paths paths : states) {
                for (int count : IntStream.rangeClosed(-1, 11)
                        .filter(paths.state::allows)
                        .toArray()) {
                    GameState next = paths.state.copy();
                    next.bowl(count);
                    if (next.isComplete()) {
                        games[next.score] += paths.count;
                    } else {
                        merged.merge(
                                List.of(
                                        next.frame,
                                        next.frameBalls,
                                        next.rackBalls,
                                        next.standing,
                                        next.filling,
                                        next.owedNext,
                                        next.owedAfter,
                                        next.score),
                                new Paths(next, paths.count),
                                (a, b) -> new Paths(a.state, a.count + b.count));
                    }
                }
            }
            states = merged.values();
        }
        return games;
    }

    @Test
    void tenPinHasThePublishedNumberOfGames() {
        long[] games = gamesByScore(RuleSet.TEN_PIN);
        assertThat(LongStream.of(games).sum()).isEqualTo(5_726_805_883_325_784_576L);
        assertThat(LongStream.of(games).max()).hasValue(games[77]).hasValue(172_542_309_343_731_946L);
        assertThat(games[100]).isEqualTo(50_613_244_155_051_856L);
        assertThat(games[290]).isEqualTo(11);
    }

    @Test
    void worldScoringHasSixtySixWaysAFrameAndAGapBelowPerfect() {
        long[] games = gamesByScore(RuleSet.WORLD);
        assertThat(LongStream.of(games).sum())
                .isEqualTo(BigInteger.valueOf(66).pow(10).longValueExact());
        assertThat(Arrays.copyOfRange(games, 289, 301)).containsExactly(10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    }
}
