package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RematchTest {
    private static final TournamentFormat USUAL =
            TournamentFormat.doubleElimination().withSeeding(Seeding.RANKED);
    private static final TournamentFormat AVOIDING = USUAL.withRematchesAvoided(true);

    @Test
    void amongNineTheyAreRarerOverEveryWayThatTheMatchesCanGo() {
        assertThat(shareOfNine(USUAL, match -> true)).isBetween(0.43, 0.45);
        assertThat(shareOfNine(AVOIDING, match -> true)).isBetween(0.28, 0.30);
    }

    @Test
    void theLastTwoSeedsOfNineCannotMeetAgainEarly() {
        Predicate<Match<Integer>> early = match ->
                match.first() + match.second() == 7 + 8 && match.fixture().round() <= 4;
        assertThat(shareOfNine(USUAL, early)).isEqualTo(0.25);
        assertThat(shareOfNine(AVOIDING, early)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 12, 16, 17, 24, 32, 33, 48, 64})
    void largerFieldsHaveFewerToo(int size) {
        assertThat(rematchesInRandomRuns(AVOIDING, size)).isLessThan(rematchesInRandomRuns(USUAL, size));
    }

    /** Each bit of a number decides one of the 15 matches before the grand final. */
    private static double shareOfNine(TournamentFormat format, Predicate<Match<Integer>> counts) {
        Bracket bracket = Bracket.of(format, 9);
        return IntStream.range(0, 1 << 15)
                .map(bits ->
                        rematches(bracket, match -> (bits >> match.fixture().index()) % 2 == 0).stream()
                                        .anyMatch(counts)
                                ? 1
                                : 0)
                .average()
                .orElseThrow();
    }

    private static int rematchesInRandomRuns(TournamentFormat format, int size) {
        Random random = new Random(1);
        Bracket bracket = Bracket.of(format, size);
        return IntStream.range(0, 3000)
                .map(run -> rematches(bracket, match -> random.nextBoolean()).size())
                .sum();
    }

    /** Leaves out the finals of the losers' bracket and of the whole, which no routing can keep free of rematches. */
    private static List<Match<Integer>> rematches(Bracket bracket, Predicate<Match<Integer>> firstWins) {
        Set<Set<Integer>> met = new HashSet<>();
        return Tournament.start(
                        bracket, IntStream.range(0, bracket.size()).boxed().toList())
                .playOut(match -> firstWins.test(match) ? Outcome.FIRST_WINS : Outcome.SECOND_WINS)
                .results()
                .stream()
                .limit(2L * bracket.size() - 4)
                .filter(match -> !met.add(Set.of(match.first(), match.second())))
                .toList();
    }
}
