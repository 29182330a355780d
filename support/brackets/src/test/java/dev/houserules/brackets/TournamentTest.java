package dev.houserules.brackets;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
    private static Tournament<Integer> start(TournamentFormat format, int size) {
        return Tournament.start(format, IntStream.rangeClosed(1, size).boxed().toList());
    }

    private static Tournament<Integer> lowestWins(TournamentFormat format, int size) {
        return start(format, size).playOut(match -> Outcome.ofScores(match.second(), match.first()));
    }

    private static String pairings(List<Match<Integer>> matches) {
        return matches.stream()
                .map(match -> match.first() + "-" + match.second())
                .collect(joining(" "));
    }

    private static String places(Tournament<Integer> tournament) {
        return tournament.standings().stream()
                .map(standing -> standing.entrant() + ":" + standing.place())
                .collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "2,1-2,1:1 2:2",
        "3,1-2 1-3,1:1 3:2 2:3",
        "4,1-2 3-4 1-3,1:1 3:2 2:3 4:3",
        "5,1-2 1-3 4-5 1-4,1:1 4:2 3:3 5:3 2:5"
    })
    void listedNeighboursMeetAndTheLastGetTheByes(int size, String pairings, String places) {
        Tournament<Integer> played = lowestWins(TournamentFormat.singleElimination(), size);
        assertThat(pairings(played.results())).isEqualTo(pairings);
        assertThat(places(played)).isEqualTo(places);
    }

    @Test
    void rankedFavouritesMeetLast() {
        TournamentFormat ranked = TournamentFormat.singleElimination().withSeeding(Seeding.RANKED);
        assertThat(pairings(start(ranked, 16).ready())).isEqualTo("1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11");
        assertThat(pairings(lowestWins(ranked, 5).results())).isEqualTo("4-5 1-4 2-3 1-2");
    }

    @Test
    void thirdPlaceIsPlayedBeforeTheFinalOrNotAtAll() {
        TournamentFormat format = TournamentFormat.singleElimination().withThirdPlace(true);
        assertThat(pairings(lowestWins(format, 4).results())).isEqualTo("1-2 3-4 2-4 1-3");
        assertThat(places(lowestWins(format, 4))).isEqualTo("1:1 3:2 2:3 4:4");
        assertThat(places(lowestWins(format, 3))).isEqualTo("1:1 3:2 2:3");
    }

    @Test
    void aStepladderIsClimbedFromTheBottom() {
        assertThat(pairings(lowestWins(TournamentFormat.stepladder(), 4).results()))
                .isEqualTo("3-4 2-3 1-2");
    }

    @Test
    void theCircleTurnsAroundTheFirstEntrant() {
        assertThat(pairings(start(TournamentFormat.roundRobin(), 4).ready())).isEqualTo("1-4 2-3 1-3 2-4 1-2 3-4");
    }

    @ParameterizedTest
    @CsvSource({
        "8,3,2 1",
        "16,3,2 1 4 3",
        "16,5,2 1",
        "32,3,8 7 6 5 4 3 2 1",
        "32,5,3 4 1 2",
        "128,7,4 3 2 1 8 7 6 5",
        "128,9,1 2 3 4"
    })
    void losersDropCrossed(int size, int round, String fromMatches) {
        List<Fixture> drops = Bracket.of(TournamentFormat.doubleElimination(), size).fixtures().stream()
                .filter(fixture -> fixture.round() == round)
                .toList();
        assertThat(drops).allMatch(fixture -> fixture.stage() == Fixture.Stage.LOSERS);
        List<Integer> from = drops.stream()
                .map(fixture -> ((Source.LoserOf) fixture.first()).fixture())
                .toList();
        assertThat(from.stream()
                        .map(index -> String.valueOf(index - Collections.min(from) + 1))
                        .collect(joining(" ")))
                .isEqualTo(fromMatches);
    }

    @Test
    void theFinalIsPlayedAgainWhenTheUnbeatenSideLosesIt() {
        Iterator<Outcome> games = List.of(Outcome.FIRST_WINS, Outcome.SECOND_WINS, Outcome.SECOND_WINS)
                .iterator();
        Tournament<Integer> played =
                start(TournamentFormat.doubleElimination(), 2).playOut(match -> games.next());
        assertThat(pairings(played.results())).isEqualTo("1-2 1-2 1-2");
        assertThat(played.winners()).containsExactly(2);
        assertThat(lowestWins(TournamentFormat.doubleElimination(), 2).results())
                .hasSize(2);
    }

    @Test
    void aRoundRobinTieGoesToWinsAmongTheTied() {
        Set<String> upsets = Set.of("1 v 2", "2 v 3", "3 v 4");
        Tournament<Integer> played = start(TournamentFormat.roundRobin(), 4)
                .playOut(match -> upsets.contains(match.toString()) ? Outcome.SECOND_WINS : Outcome.FIRST_WINS);
        assertThat(places(played)).isEqualTo("2:1 1:2 4:3 3:4");
    }

    @Test
    void aDrawIsHalfAWinAndTheLevelShareAPlace() {
        Tournament<Integer> played = start(TournamentFormat.roundRobin(), 3)
                .playOut(match -> match.second() == 3 ? Outcome.FIRST_WINS : Outcome.DRAW);
        assertThat(places(played)).isEqualTo("1:1 2:1 3:3");
        assertThat(played.winners()).containsExactly(1, 2);
        assertThat(played.standings().stream().map(s -> s.wins() + "/" + s.draws() + "/" + s.losses()))
                .containsExactly("1/1/0", "1/1/0", "0/0/2");
        Match<Integer> drawn = played.results().get(2);
        assertThat(drawn.winner()).isEmpty();
        assertThat(drawn.loser()).isEmpty();
        assertThat(drawn.outcome()).contains(Outcome.DRAW);
    }

    @Test
    void anEliminationPlaysADrawnGameAgain() {
        Tournament<Integer> tournament = start(TournamentFormat.singleElimination(), 2);
        Match<Integer> match = tournament.record(tournament.next().orElseThrow(), Outcome.ofScores(150, 150));
        assertThat(match.outcome()).isEmpty();
        assertThat(tournament.winners()).isEmpty();
        assertThatIllegalStateException().isThrownBy(tournament::standings);
        match = tournament.record(match, Outcome.ofScores(140, 160));
        assertThat(match.outcome()).contains(new Outcome(Outcome.Verdict.SECOND, 140, 160));
        assertThat(match.games()).hasSize(2);
        assertThat(tournament.next()).isEmpty();
    }

    @Test
    void aBestOfStopsOnceDecided() {
        Match<Integer> match = lowestWins(TournamentFormat.roundRobin().withBestOf(5), 2)
                .results()
                .get(0);
        assertThat(match.outcome()).contains(Outcome.ofScores(3, 0));
        assertThat(start(TournamentFormat.roundRobin().withBestOf(3), 2)
                        .playOut(m -> Outcome.DRAW)
                        .results()
                        .get(0)
                        .games())
                .hasSize(3);
    }

    @Test
    void resultsMayComeInAnyOrderButOnlyOnce() {
        Tournament<Integer> tournament = start(TournamentFormat.singleElimination(), 4);
        Match<Integer> lower = tournament.ready().get(1);
        Match<Integer> done = tournament.record(lower, Outcome.SECOND_WINS);
        assertThat(pairings(tournament.ready())).isEqualTo("1-2");
        assertThatIllegalArgumentException().isThrownBy(() -> tournament.record(lower, Outcome.FIRST_WINS));
        assertThatIllegalArgumentException().isThrownBy(() -> tournament.record(done, Outcome.FIRST_WINS));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> start(TournamentFormat.stepladder(), 2).record(lower, Outcome.FIRST_WINS));
        tournament.record(tournament.ready().get(0), Outcome.FIRST_WINS);
        assertThat(pairings(tournament.ready())).isEqualTo("1-4");
    }

    @Test
    void aWrongResultCanBeUndoneUntilItsWinnerPlaysOn() {
        Tournament<Integer> tournament =
                lowestWins(TournamentFormat.singleElimination().withBestOf(3), 3);
        assertThatIllegalStateException().isThrownBy(() -> tournament.undo(0)).withMessage("undo 1 v 3 first");
        tournament.undo(1);
        tournament.undo(1);
        assertThatIllegalStateException().isThrownBy(() -> tournament.undo(1));
        Match<Integer> match = tournament.undo(0);
        assertThat(tournament.match(1)).isEmpty();
        assertThat(tournament.next()).contains(match);
        match = tournament.record(match, match.wonBy(2));
        match = tournament.record(match, match.wonBy(2));
        assertThat(List.of(match.firstWins(), match.secondWins())).containsExactly(1, 2);
        Match<Integer> last = tournament.match(1).orElseThrow();
        assertThat(last.wonBy(2)).isEqualTo(Outcome.FIRST_WINS);
        assertThatIllegalArgumentException().isThrownBy(() -> last.wonBy(1));
    }

    @Test
    void aRefereeThatOnlyDrawsIsStopped() {
        Tournament<Integer> tournament = start(TournamentFormat.stepladder(), 2);
        assertThatIllegalStateException().isThrownBy(() -> tournament.playOut(match -> Outcome.DRAW));
        assertThat(tournament.next().orElseThrow().games()).hasSize(1000);
    }

    @Test
    void standingsAreValues() {
        List<Standing<Integer>> standings =
                lowestWins(TournamentFormat.stepladder(), 2).standings();
        assertThat(standings)
                .isEqualTo(lowestWins(TournamentFormat.stepladder(), 2).standings())
                .hasToString("[1. 1, 2. 2]");
        assertThat(standings.get(0)).isNotEqualTo(standings.get(1)).doesNotHaveSameHashCodeAs(standings.get(1));
    }

    @Test
    void limitsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> start(TournamentFormat.stepladder(), 1))
                .withMessageContaining("two");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bracket.of(TournamentFormat.roundRobin(), 1025))
                .withMessageContaining("1,024");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bracket.of(TournamentFormat.stepladder(), 65_537))
                .withMessageContaining("65,536");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TournamentFormat.stepladder().withThirdPlace(true));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tournament.start(Bracket.of(TournamentFormat.stepladder(), 3), List.of(1, 2)));
        for (int games : new int[] {-1, 2, 101}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> TournamentFormat.stepladder().withBestOf(games));
        }
        assertThat(Bracket.of(TournamentFormat.roundRobin().withBestOf(99), 1024)
                        .fixtures())
                .hasSize(523_776);
        assertThat(Bracket.of(TournamentFormat.stepladder().withBestOf(1), 65_536))
                .hasToString("stepladder, 65536 entrants");
    }

    @Test
    void formatsAreValues() {
        TournamentFormat format = TournamentFormat.singleElimination()
                .withSeeding(Seeding.RANKED)
                .withBestOf(3)
                .withThirdPlace(true);
        TournamentFormat same = TournamentFormat.singleElimination()
                .withThirdPlace(true)
                .withBestOf(3)
                .withSeeding(Seeding.RANKED);
        assertThat(format)
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .isNotEqualTo(same.withBestOf(5))
                .isNotEqualTo(same.withSeeding(Seeding.LISTED))
                .hasToString("single elimination, ranked, best of 3, with third place");
        assertThat(TournamentFormat.singleElimination())
                .isNotEqualTo(TournamentFormat.stepladder())
                .isNotEqualTo(TournamentFormat.singleElimination().withThirdPlace(true));
    }
}
