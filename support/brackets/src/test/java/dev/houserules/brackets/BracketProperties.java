package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every format at every size from 2 to 70, with seeded random results. */
class BracketProperties {
    static Stream<TournamentFormat> formats() {
        return Stream.of(TournamentFormat.Kind.values())
                .map(TournamentFormat::of)
                .flatMap(format -> format.kind() == TournamentFormat.Kind.SINGLE_ELIMINATION
                        ? Stream.of(format, format.withThirdPlace(true))
                        : Stream.of(format))
                .flatMap(format -> Stream.of(format, format.withSeeding(Seeding.RANKED), format.withBestOf(3)));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void holdAtEverySize(TournamentFormat format) {
        Random random = new Random(1);
        for (int size = 2; size <= 70; size++) {
            Tournament<Integer> played =
                    Tournament.start(format, IntStream.range(0, size).boxed().toList());
            played.playOut(match -> Outcome.ofScores(random.nextInt(4), random.nextInt(4)));
            nobodyPlaysTwiceInARound(played);
            assertThat(played.results()).hasSize(expectedMatches(played));
            if (format.kind() == TournamentFormat.Kind.ROUND_ROBIN) {
                everyPairMeetsOnce(played);
            } else {
                lossesPutEntrantsOut(played);
            }
        }
    }

    private static int expectedMatches(Tournament<Integer> played) {
        int size = played.entrants().size();
        TournamentFormat format = played.bracket().format();
        return switch (format.kind()) {
            case SINGLE_ELIMINATION -> format.hasThirdPlace() && size > 3 ? size : size - 1;
            case STEPLADDER -> size - 1;
            case ROUND_ROBIN -> size * (size - 1) / 2;
            case DOUBLE_ELIMINATION -> {
                Match<Integer> grandFinal = played.results().get(2 * size - 3);
                yield grandFinal.winner().orElseThrow().equals(grandFinal.first()) ? 2 * size - 2 : 2 * size - 1;
            }
        };
    }

    private static void nobodyPlaysTwiceInARound(Tournament<Integer> played) {
        assertThat(played.results().stream()
                        .flatMap(match -> Stream.of(match.first(), match.second())
                                .map(side -> 100 * match.fixture().round() + side)))
                .doesNotHaveDuplicates();
    }

    private static void everyPairMeetsOnce(Tournament<Integer> played) {
        int size = played.entrants().size();
        assertThat(played.results())
                .allMatch(match -> match.first() < match.second())
                .map(Match::toString)
                .doesNotHaveDuplicates();
        assertThat(played.results().get(played.results().size() - 1).fixture().round())
                .isEqualTo(size % 2 == 0 ? size - 1 : size);
    }

    private static void lossesPutEntrantsOut(Tournament<Integer> played) {
        int lives = played.bracket().format().kind() == TournamentFormat.Kind.DOUBLE_ELIMINATION ? 2 : 1;
        int[] losses = new int[played.entrants().size()];
        for (Match<Integer> match : played.results()) {
            if (match.fixture().stage() != Fixture.Stage.THIRD_PLACE) {
                assertThat(Math.max(losses[match.first()], losses[match.second()]))
                        .isLessThan(lives);
                losses[match.loser().orElseThrow()]++;
            }
        }
        assertThat(IntStream.range(0, losses.length)
                        .filter(entrant -> losses[entrant] < lives)
                        .boxed())
                .containsExactlyElementsOf(played.winners())
                .containsExactly(played.standings().get(0).entrant());
    }
}
