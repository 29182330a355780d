package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.houserules.brackets.IllegalResultException.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An event that is played over days. */
class RunningTest {
    private static Tournament<String> four(TournamentFormat format) {
        return Tournament.start(format, List.of("Ana", "Bo", "Cy", "Di"));
    }

    private static Reason refusal(Runnable recording) {
        return catchThrowableOfType(IllegalResultException.class, recording::run)
                .reason();
    }

    @Test
    void anEliminationHasATableAfterOneMatch() {
        Tournament<String> cup = four(TournamentFormat.singleElimination());
        cup.record("Bo", "Ana", Outcome.ofScores(150, 150));
        cup.record("Bo", "Ana", Outcome.ofScores(181, 150));
        assertThat(cup.table()).hasToString("[1. Bo, 1. Cy, 1. Di, 3. Ana]");
        assertThat(cup.table()).map(Standing::isSettled).containsExactly(false, false, false, true);
        Standing<String> bo = cup.table().get(0);
        assertThat(List.of(bo.played(), bo.points(), bo.scored(), bo.conceded()))
                .hasToString("[1, 1.0, 331, 300]");
    }

    @Test
    void eachTiebreakAppliesToThoseStillLevel() {
        TournamentFormat group = TournamentFormat.roundRobin().withPoints(3, 1, 0);
        assertThat(circle(group)).hasToString("[1. Ana, 1. Bo, 1. Cy, 4. Di]");
        assertThat(circle(group.withTiebreaks(Tiebreak.DIFFERENCE))).hasToString("[1. Ana, 1. Bo, 3. Cy, 4. Di]");
        assertThat(circle(group.withTiebreaks(Tiebreak.DIFFERENCE, Tiebreak.SCORED)))
                .hasToString("[1. Bo, 2. Ana, 3. Cy, 4. Di]");
        assertThat(circle(group.withTiebreaks(Tiebreak.DIFFERENCE, Tiebreak.HEAD_TO_HEAD)))
                .hasToString("[1. Ana, 2. Bo, 3. Cy, 4. Di]");
    }

    /** Three beat each other in a circle, and all beat Di. */
    private static List<Standing<String>> circle(TournamentFormat format) {
        Tournament<String> group = four(format);
        group.record("Ana", "Bo", Outcome.ofScores(2, 0));
        group.record("Bo", "Cy", Outcome.ofScores(5, 2));
        group.record("Cy", "Ana", Outcome.ofScores(1, 0));
        return group.playOut(match -> Outcome.FIRST_WINS).standings();
    }

    @Test
    void pointsAreExact() {
        Tournament<String> group = four(TournamentFormat.roundRobin().withPoints(0.3, 0.1, 0));
        assertThat(group.playOut(match -> Outcome.DRAW).table().get(0).points()).isEqualTo(0.3);
        assertThatThrownBy(() -> TournamentFormat.roundRobin().withPoints(1, 1 / 3.0, 0))
                .hasMessageContaining("three decimals");
        assertThatThrownBy(() -> TournamentFormat.roundRobin().withPoints(Double.NaN, 0, 0))
                .hasMessageContaining("limit");
    }

    @Test
    void aCorrectionWithTheSameWinnerLeavesLaterMatches() {
        Tournament<String> cup =
                four(TournamentFormat.singleElimination()).playOut(match -> Outcome.ofScores(180, 150));
        cup.correct(0, Outcome.ofScores(181, 150));
        assertThat(cup.winners()).containsExactly("Ana");
        assertThat(cup.table().get(0).scored()).isEqualTo(361);
    }

    @Test
    void aCorrectionOfTheWinnerNamesTheMatchesToUndoInOrder() {
        Tournament<String> cup = four(TournamentFormat.doubleElimination()).playOut(match -> Outcome.FIRST_WINS);
        TournamentStateException refusal =
                catchThrowableOfType(TournamentStateException.class, () -> cup.correct(0, Outcome.SECOND_WINS));
        assertThat(refusal).hasMessage("undo Ana v Cy, Cy v Bo, Bo v Di, Ana v Cy first");
        assertThat(refusal.reason()).isEqualTo(TournamentStateException.Reason.LATER_MATCHES_PLAYED);
        refusal.fixturesToUndo().forEach(cup::undo);
        cup.correct(0, Outcome.SECOND_WINS);
        assertThat(cup.ready()).hasToString("[Bo v Cy, Ana v Di]");
    }

    @Test
    void aForfeitLosesOneMatchAndKeepsItsGames() {
        Tournament<String> cup = four(TournamentFormat.doubleElimination().withBestOf(3));
        cup.record("Ana", "Bo", Outcome.ofScores(7, 5));
        Match<String> given = cup.forfeit("Ana", "Bo");
        assertThat(given.isWalkover()).isTrue();
        assertThat(given.outcome()).contains(new Outcome(Outcome.Verdict.SECOND, 1, 0));
        cup.forfeit("Cy", "Di");
        assertThat(cup.ready()).hasToString("[Bo v Di, Ana v Cy]");
        assertThat(cup.undo(0).games()).containsExactly(Outcome.ofScores(7, 5));
    }

    @Test
    void ofTwoWhoWithdrawTheLaterWinsAndAWithdrawalCanBeTakenBack() {
        Tournament<String> cup = four(TournamentFormat.singleElimination());
        cup.record("Ana", "Bo", Outcome.FIRST_WINS);
        cup.withdraw("Ana");
        cup.withdraw("Cy");
        assertThat(cup.winners()).containsExactly("Di");
        cup.reinstate("Ana");
        assertThat(cup.ready()).hasToString("[Ana v Di]");

        Tournament<String> ladder = four(TournamentFormat.stepladder());
        ladder.withdraw("Ana");
        ladder.withdraw("Bo");
        ladder.withdraw("Di");
        ladder.withdraw("Cy");
        assertThat(ladder.winners()).containsExactly("Cy");
    }

    @Test
    void aWalkoverIsTakenBackByReinstating() {
        Tournament<String> cup = four(TournamentFormat.singleElimination());
        cup.withdraw("Bo");
        assertThatThrownBy(() -> cup.undo(0))
                .hasMessage("there is no game to undo; reinstate Bo to take back the walkover");
    }

    @Test
    void aMatchStaysCurrentWhileTheSameTwoAreToPlay() {
        Tournament<String> cup = four(TournamentFormat.singleElimination());
        cup.record("Ana", "Bo", Outcome.FIRST_WINS);
        cup.record("Cy", "Di", Outcome.FIRST_WINS);
        Match<String> last = cup.ready().get(0);
        cup.withdraw("Bo");
        cup.undo(0);
        assertThat(cup.record(last, Outcome.SECOND_WINS).winner()).contains("Cy");
    }

    @Test
    void refusalsSayWhy() {
        Tournament<String> cup = four(TournamentFormat.singleElimination().withBestOf(3));
        Match<String> stale = cup.ready().get(0);
        cup.record(stale, Outcome.FIRST_WINS);
        assertThat(refusal(() -> cup.record(stale, Outcome.DRAW))).isEqualTo(Reason.STALE_MATCH);
        cup.record("Ana", "Bo", Outcome.FIRST_WINS);
        assertThat(refusal(() -> cup.record("Bo", "Ana", Outcome.DRAW))).isEqualTo(Reason.ALREADY_PLAYED);
        assertThat(refusal(() -> cup.record("Ana", "Cy", Outcome.DRAW))).isEqualTo(Reason.NOT_READY);
        assertThat(refusal(() -> cup.withdraw("Ed"))).isEqualTo(Reason.UNKNOWN_ENTRANT);
        assertThat(refusal(() -> Tournament.start(TournamentFormat.roundRobin(), List.of("Al", "Al"))
                        .withdraw("Al")))
                .isEqualTo(Reason.AMBIGUOUS_ENTRANT);
    }

    @Test
    void aLogThatDoesNotFitIsRefusedByItsEvent() {
        Tournament<String> cup = four(TournamentFormat.singleElimination()).playOut(match -> Outcome.FIRST_WINS);
        assertThatThrownBy(() -> Tournament.restore(TournamentFormat.stepladder(), cup.entrants(), cup.log()))
                .hasMessage("event 1 of the log: Ana and Bo have no match now");
        assertThatThrownBy(() -> Tournament.restore(TournamentFormat.roundRobin(), List.of("Ana", "Bo"), cup.log()))
                .hasMessage("event 2 of the log: there is no entrant at position 2");
        assertThatThrownBy(() -> new TournamentEvent(TournamentEvent.Kind.GAME, List.of(0, 1), null))
                .hasMessageContaining("an outcome");
    }

    @Test
    void storedFormatsAreRead() {
        assertThat(TournamentFormat.parse(
                        "round robin, best of 3, points 3/1/-0.5, ties by difference then head to head"))
                .isEqualTo(TournamentFormat.roundRobin()
                        .withBestOf(3)
                        .withPoints(3, 1, -0.5)
                        .withTiebreaks(Tiebreak.DIFFERENCE, Tiebreak.HEAD_TO_HEAD));
        assertThat(TournamentFormat.parse("double elimination, ranked, avoiding rematches"))
                .isEqualTo(TournamentFormat.doubleElimination()
                        .withSeeding(Seeding.RANKED)
                        .withRematchesAvoided(true));
        assertThatThrownBy(() -> TournamentFormat.parse("swiss")).hasMessageContaining("round robin");
        assertThatThrownBy(() -> TournamentFormat.parse("stepladder, best of three"))
                .hasMessageContaining("not a tournament format");
    }
}
