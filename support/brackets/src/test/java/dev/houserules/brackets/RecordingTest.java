package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordingTest {
    private record Team(String name) {}

    private static Tournament<Integer> start(TournamentFormat format, int size) {
        return Tournament.start(format, IntStream.range(0, size).boxed().toList());
    }

    private static Match<Team> match(Team first, Team second) {
        return Tournament.start(TournamentFormat.singleElimination(), List.of(first, second))
                .ready()
                .get(0);
    }

    @Test
    void eitherOfTwoEqualSidesCanWin() {
        Match<Team> match = match(new Team("Reds"), new Team("Reds"));

        assertThat(match.wonBy(match.first())).isEqualTo(Outcome.FIRST_WINS);
        assertThat(match.wonBy(match.second())).isEqualTo(Outcome.SECOND_WINS);
    }

    @Test
    void aWinnerWhoCouldBeEitherSideIsRefused() {
        Team reds = new Team("Reds");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> match(reds, reds).wonBy(reds))
                .withMessageContaining("either side");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> match(reds, new Team("Reds")).wonBy(new Team("Reds")))
                .withMessageContaining("either side");
    }

    @ParameterizedTest
    @EnumSource(TournamentFormat.Kind.class)
    void theReadyMatchesFollowEveryGameAndUndoWhileEarlierListsStay(TournamentFormat.Kind kind) {
        Random random = new Random(1);
        for (int size = 2; size < 20; size++) {
            Tournament<Integer> cup = start(TournamentFormat.of(kind).withBestOf(3), size);
            while (!cup.isComplete()) {
                List<Match<Integer>> ready = cup.ready();
                List<Match<Integer>> expected = cup.bracket().fixtures().stream()
                        .flatMap(fixture -> cup.match(fixture.index()).stream())
                        .filter(match -> !match.isComplete())
                        .toList();
                Match<Integer> match = ready.get(random.nextInt(ready.size()));
                cup.record(match, random.nextBoolean() ? Outcome.FIRST_WINS : Outcome.SECOND_WINS);
                if (random.nextInt(10) == 0) {
                    cup.undo(match.fixture().index());
                }
                assertThat(ready).isEqualTo(expected);
            }
            assertThat(cup.ready()).isEmpty();
        }
    }

    @Test
    void theLargestRoundRobinIsPlayedFromItsReadyListWithoutCopyingIt() {
        Tournament<Integer> league = start(TournamentFormat.roundRobin(), 1024);
        List<Match<Integer>> before = league.ready();
        assertThat(league.ready()).withFailMessage("the list was copied").isSameAs(before);

        while (!league.ready().isEmpty()) {
            league.record(league.ready().get(0), Outcome.FIRST_WINS);
        }

        assertThat(league.winners()).containsExactly(0);
    }
}
