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
                IntStream counts = paths.state.isAtFreeStrike()
                        ? IntStream.of(rules.fullRack())
                        : IntStream.rangeClosed(-1, 11).filter(paths.state::allows);
                for (int count : counts.toArray()) {
                    GameState next = paths.state.copy();
                    next.bowl(next.counted(count));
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

    /** A frame has 66 ways, the last has 241, and a free frame has one. */
    @Test
    void aShortGameWithFreeStrikesHasTheWaysOfTheFramesThatAreBowled() {
        long[] games = gamesByScore(RuleSet.TEN_PIN.withFrames(6).withFreeStrikes(1, 3, 4));
        assertThat(LongStream.of(games).sum()).isEqualTo(66L * 66 * 241);
        assertThat(Arrays.copyOfRange(games, 39, 41)).containsExactly(0, 1);
        assertThat(games).hasSize(181).endsWith(1);
    }

    /**
     * With a strike at 8, first balls of 0 to 7 have 11 + 10 + … + 4 = 60 second balls, and three are strikes: 63 ways. The
     * last frame has 52 open ways, 8 spares with 11 fill balls, and 3 strikes with 60 + 3 × 11 pairs of fill balls.
     */
    @Test
    void aLowerStrikeHasFewerWaysAFrameAndMorePerfectGames() {
        long[] games = gamesByScore(RuleSet.TEN_PIN.withStrikeAt(8).withFrames(5));
        assertThat(LongStream.of(games).sum()).isEqualTo(63L * 63 * 63 * 63 * (52 + 8 * 11 + 3 * 93));
        assertThat(games[150]).isEqualTo(3 * 3 * 3 * 3 * 3 * 3 * 3);
    }

    @Test
    void worldScoringHasSixtySixWaysAFrameAndAGapBelowPerfect() {
        long[] games = gamesByScore(RuleSet.WORLD);
        assertThat(LongStream.of(games).sum())
                .isEqualTo(BigInteger.valueOf(66).pow(10).longValueExact());
        assertThat(Arrays.copyOfRange(games, 289, 301)).containsExactly(10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    }
}
