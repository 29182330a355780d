package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class FixtureListTest {
    private static final List<String> THREE = List.of("Ana", "Bo", "Cy");

    @Test
    void aResultFillsTheFixtureWithItsSidesInTheSameOrder() {
        FixtureList<String> league = FixtureList.start(TableRules.USUAL, THREE);
        league.schedule(Meeting.of("Ana", "Bo").inRound(1));
        league.schedule(Meeting.of("Bo", "Ana").inRound(2).on("9 May"));

        Match<String> played = league.record("Bo", "Ana", Outcome.ofScores(2, 0));

        assertThat(played.fixture().round()).isEqualTo(2);
        assertThat(played.fixture().date()).hasValue("9 May");
        assertThat(league.ready()).hasToString("[Ana v Bo]");
    }

    @Test
    void theLegsAreFilledUpWithTheSidesTakingTurnsAndOneMoreIsRefused() {
        FixtureList<String> league = FixtureList.start(TableRules.USUAL, List.of("Ana", "Bo"), 3);
        league.record("Bo", "Ana", Outcome.DRAW);
        assertThat(league.unplayed()).hasToString("[Ana v Bo, Bo v Ana]");

        league.record("Ana", "Bo", Outcome.DRAW);
        league.record("Bo", "Ana", Outcome.FIRST_WINS);
        assertThat(league.winners()).containsExactly("Bo");
        assertThatThrownBy(() -> league.record("Ana", "Bo", Outcome.DRAW))
                .hasMessageEndingWith("each pair meets 3 times");
    }

    @Test
    void withoutLegsItIsCompleteOnlyWhenClosed() {
        FixtureList<String> league = FixtureList.start(TableRules.USUAL, THREE);
        league.record("Ana", "Bo", Outcome.FIRST_WINS);
        assertThat(league.isComplete()).isFalse();

        league.close();
        assertThat(league.isComplete()).isTrue();
    }

    @Test
    void aNarrowResultHasPointsOfItsOwn() {
        FixtureList<String> league =
                FixtureList.start(TableRules.USUAL.withPoints(3, 0, 0).withNarrow(1, 2, 1), THREE);
        league.record("Ana", "Bo", Outcome.ofScores(3, 2));
        league.record("Cy", "Bo", Outcome.ofScores(3, 1));

        assertThat(league.table()).extracting(Standing::points).containsExactly(3.0, 2.0, 1.0);
    }

    @Test
    void aMiniLeagueLooksOnlyAtTheMatchesAmongThoseWhoAreLevel() {
        FixtureList<String> league = FixtureList.start(
                TableRules.USUAL.withTiebreaks(List.of(TieRule.MINI_LEAGUE)), List.of("Ana", "Bo", "Cy", "Di"));
        league.record("Ana", "Bo", Outcome.ofScores(1, 0));
        league.record("Bo", "Cy", Outcome.ofScores(2, 0));
        league.record("Cy", "Ana", Outcome.ofScores(4, 0));
        league.record("Ana", "Di", Outcome.ofScores(20, 0));
        league.record("Bo", "Di", Outcome.ofScores(1, 0));
        league.record("Cy", "Di", Outcome.ofScores(1, 0));

        assertThat(league.table()).hasToString("[1. Cy, 2. Bo, 3. Ana, 4. Di]");
        assertThat(league.table().get(1).separatedBy()).hasValue(TieRule.MINI_LEAGUE);
    }

    @Test
    void rulingsChangeTheTableAndAreRestored() {
        List<String> four = List.of("Ana", "Bo", "Cy", "Di");
        FixtureList<String> league = FixtureList.start(TableRules.USUAL, four, 1);
        league.record("Ana", "Bo", Outcome.ofScores(5, 0));
        league.forfeit(Meeting.of("Bo", "Cy"), List.of("Bo", "Cy"));
        league.record("Di", "Cy", Outcome.FIRST_WINS);
        league.annul("Ana");
        league.adjust("Di", -1, "an unregistered player");
        league.orderTies(List.of("Cy"));

        assertThat(league.table()).hasToString("[1. Di, 2. Cy, 3. Bo, 4. Ana]");
        assertThat(league.table()).extracting(Standing::points).containsOnly(0.0);

        FixtureList<String> restored =
                FixtureList.start(TableRules.parse(league.rules().toString()), four, 1);
        restored.replay(league.history());
        assertThat(restored.table()).isEqualTo(league.table());
    }
}
