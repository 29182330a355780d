package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class SwissTest {
    private final Swiss<String> five = Swiss.start(TableRules.SWISS, List.of("Ana", "Bo", "Cy", "Di", "Ed"), 3);

    @Test
    void theTopHalfMeetsTheBottomHalfInTheFirstRound() {
        assertThat(Swiss.start(TableRules.SWISS, List.of(1, 2, 3, 4, 5, 6, 7, 8), 3)
                        .ready())
                .hasToString("[1 v 5, 2 v 6, 3 v 7, 4 v 8]");
    }

    @Test
    void whoeverIsLeftOverHasAByeThatIsNoMatch() {
        playTheFirstRound();

        assertThat(five.byes()).containsExactly(new Swiss.Bye<>("Ed", 1, 1, false));
        assertThat(lineOf("Ed").points()).isEqualTo(1);
        assertThat(lineOf("Ed").played()).isZero();
        assertThat(five.ready()).hasToString("[Di v Ana, Ed v Bo]");
        assertThat(five.bye()).hasValue("Cy");
    }

    @Test
    void aByeThatIsAskedForInAdvanceEndsNoRound() {
        five.excuse("Ana", 2, 0.5);
        assertThat(five.round()).hasValue(1);

        playTheFirstRound();
        assertThat(five.ready()).hasSize(2).noneMatch(match -> match.toString().contains("Ana"));
        assertThat(five.bye()).isEmpty();
    }

    @Test
    void aByeCountsAsAGameAgainstAnOpponentWithTheSamePoints() {
        playTheFirstRound();
        five.record("Ed", "Ana", Outcome.FIRST_WINS);
        five.record("Di", "Bo", Outcome.DRAW);

        // Ed has 2 points, and Ana has 1.
        assertThat(lineOf("Ed").figure(TieRule.BUCHHOLZ)).hasValue(3);
        assertThat(lineOf("Ed").figure(TieRule.BUCHHOLZ_CUT_1)).hasValue(2);
        assertThat(lineOf("Ed").figure(TieRule.SONNEBORN_BERGER)).hasValue(3);
    }

    @Test
    void anAdjustmentCountsInNoTiebreak() {
        playTheFirstRound();
        five.adjust("Cy", 5, "");

        assertThat(five.table().get(0).entrant()).isEqualTo("Cy");
        assertThat(lineOf("Ana").figure(TieRule.BUCHHOLZ)).hasValue(0);
    }

    @Test
    void aSecondGameInOneRoundIsRefused() {
        five.record("Ana", "Cy", Outcome.FIRST_WINS);

        assertThatThrownBy(() -> five.record(Meeting.of("Ana", "Bo").inRound(1), Outcome.DRAW))
                .hasMessage("Ana already has a game in round 1");
    }

    @Test
    void aRoundIsPairedOnceUntilSomethingChangesIt() {
        assertThat(five.ready()).isSameAs(five.ready()).hasToString("[Ana v Cy, Bo v Di]");
        five.adjust("Ed", 1, "");
        assertThat(five.ready()).hasToString("[Ed v Ana, Bo v Cy]");
        five.withdraw("Cy");
        assertThat(five.ready()).hasToString("[Ed v Ana, Bo v Di]");
        five.excuse("Ana", 1, 0);
        assertThat(five.ready()).hasToString("[Ed v Bo]");
        five.record("Ed", "Bo", Outcome.DRAW);
        assertThat(five.ready()).hasToString("[Di v Ed, Bo v Ana]");
    }

    private void playTheFirstRound() {
        five.record("Ana", "Cy", Outcome.FIRST_WINS);
        five.record("Bo", "Di", Outcome.SECOND_WINS);
    }

    private Standing<String> lineOf(String entrant) {
        return five.table().stream()
                .filter(line -> line.entrant().equals(entrant))
                .findFirst()
                .orElseThrow();
    }
}
