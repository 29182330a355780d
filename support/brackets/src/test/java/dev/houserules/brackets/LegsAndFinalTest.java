package dev.houserules.brackets;

import static dev.houserules.brackets.Outcome.ofScores;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.houserules.brackets.Outcome.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LegsAndFinalTest {
    private static final TournamentFormat LEGS =
            TournamentFormat.singleElimination().withLegs(2);
    private static final TournamentFormat AWAY = LEGS.withAwayGoals(true);
    private static final List<String> TWO = List.of("Ana", "Bo");
    private static final List<String> FOUR = List.of("Ana", "Bo", "Cy", "Di");

    @Test
    void theHigherSumWinsWhoeverWonTheLastGame() {
        Tournament<String> cup = Tournament.start(LEGS, TWO);
        assertThat(cup.record("Ana", "Bo", ofScores(3, 0)).isComplete()).isFalse();
        assertThat(cup.record("Bo", "Ana", ofScores(2, 1)).outcome()).contains(ofScores(4, 2));
    }

    @Test
    void levelSumsNeedAnotherGameWhichAddsToThem() {
        Tournament<String> cup = Tournament.start(LEGS, TWO);
        cup.record("Ana", "Bo", ofScores(2, 1));
        assertThat(cup.record("Bo", "Ana", ofScores(1, 0)).isComplete()).isFalse();
        assertThat(cup.record("Bo", "Ana", ofScores(1, 1)).isComplete()).isFalse();
        assertThat(cup.record("Bo", "Ana", ofScores(1, 0)).outcome()).contains(ofScores(3, 4));
    }

    @Test
    void aShootOutMayGoToTheSideThatLostTheGame() {
        Tournament<String> cup = Tournament.start(LEGS, TWO);
        cup.record("Ana", "Bo", ofScores(1, 0));
        assertThat(cup.record("Bo", "Ana", new Outcome(Verdict.SECOND, 1, 0)).outcome())
                .contains(new Outcome(Verdict.FIRST, 1, 1));
    }

    @Test
    void awayGoalsGoByTheOrderRecordedAfterARestoreAnUndoAndACorrection() {
        Tournament<String> cup = Tournament.start(AWAY, TWO);
        cup.record("Bo", "Ana", ofScores(2, 1));
        cup.record("Ana", "Bo", ofScores(1, 0));
        assertThat(cup.winners()).containsExactly("Ana");
        assertThat(cup.log()).extracting(TournamentEvent::entrants).containsExactly(List.of(1, 0), List.of(0, 1));
        assertThat(Tournament.restore(AWAY, TWO, cup.log()).winners()).containsExactly("Ana");
        Tournament<String> again = Tournament.start(AWAY, TWO);
        again.replay(cup.history());
        assertThat(again.log()).isEqualTo(cup.log());

        assertThat(cup.correct(0, ofScores(0, 0), ofScores(1, 1)).winner()).contains("Bo");
        assertThat(cup.record(cup.undo(0), ofScores(2, 2)).winner()).contains("Bo");
    }

    @Test
    void withNoNamesTheSidesTakeTurnsAtHome() {
        Tournament<String> cup =
                Tournament.start(AWAY, TWO).playOut(match -> match.games().isEmpty() ? ofScores(0, 0) : ofScores(1, 1));
        assertThat(cup.winners()).containsExactly("Ana");
    }

    @Test
    void aPlayOffHasNoAwayGoals() {
        Tournament<String> cup = Tournament.start(AWAY, TWO);
        cup.record("Ana", "Bo", ofScores(1, 1));
        cup.record("Bo", "Ana", ofScores(1, 1));
        assertThat(cup.record("Ana", "Bo", ofScores(2, 2)).isComplete()).isFalse();
    }

    @Test
    void aSumThatIsTooLargeIsRefusedAndChangesNothing() {
        Tournament<String> cup = Tournament.start(LEGS, TWO);
        cup.record("Ana", "Bo", ofScores(Integer.MAX_VALUE, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> cup.record("Ana", "Bo", ofScores(1, 0)));
        assertThat(cup.log()).hasSize(1);
    }

    @Test
    void theFinalAndTheMatchForThirdPlaceHaveTheirOwnRules() {
        Tournament<String> cup = Tournament.start(LEGS.withThirdPlace(true).withFinalBestOf(5), FOUR)
                .playOut(match -> Outcome.FIRST_WINS);
        assertThat(cup.results()).extracting(match -> match.games().size()).containsExactly(2, 2, 3, 3);
    }

    @Test
    void aGrandFinalAndItsResetBothHaveTheFinalsRules() {
        Tournament<String> cup = Tournament.start(
                        TournamentFormat.doubleElimination().withFinalBestOf(3), FOUR)
                .playOut(match -> Outcome.SECOND_WINS);
        assertThat(cup.results()).extracting(Match::bestOf).containsExactly(1, 1, 1, 1, 1, 3, 3);
    }

    @Test
    void withNoResetOneLossInTheGrandFinalIsEnough() {
        Tournament<String> cup =
                Tournament.start(TournamentFormat.doubleElimination().withReset(false), TWO);
        cup.record("Ana", "Bo", Outcome.FIRST_WINS);
        cup.record("Bo", "Ana", Outcome.FIRST_WINS);
        assertThat(cup.winners()).containsExactly("Bo");
        assertThat(cup.standings()).hasToString("[1. Bo, 2. Ana]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "single elimination, ranked, two legs, away goals, final one game, with third place",
                "double elimination, best of 3, final best of 5, no reset, avoiding rematches",
                "stepladder, final two legs, points 3/1/0"
            })
    void storedWordsAreReadBack(String words) {
        assertThat(TournamentFormat.parse(words)).hasToString(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "single elimination, best of 3, two legs",
                "single elimination, no reset",
                "single elimination, final best of 4",
                "round robin, two legs",
                "round robin, away goals",
                "round robin, final one game"
            })
    void rulesThatDoNotFitAreRefused(String words) {
        assertThatIllegalArgumentException().isThrownBy(() -> TournamentFormat.parse(words));
    }
}
