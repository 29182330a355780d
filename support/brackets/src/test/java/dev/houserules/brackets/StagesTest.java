package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class StagesTest {
    private final Stages<String> cup = twoGroupsAndAFinal();

    @Test
    void aStageBeginsWhenThoseThatItDrawsOnAreComplete() {
        cup.record(Meeting.of("Ana", "Bo"), Outcome.SECOND_WINS);
        assertThat(cup.stage("Final")).isEmpty();

        cup.record(Meeting.of("Cy", "Di"), Outcome.FIRST_WINS);
        assertThat(cup.stage("Final").orElseThrow().ready()).hasToString("[Bo v Cy]");
    }

    @Test
    void aSharedPlaceHoldsItBackUntilTheTieIsOrdered() {
        cup.record(Meeting.of("Ana", "Bo"), Outcome.DRAW);
        cup.record(Meeting.of("Cy", "Di"), Outcome.FIRST_WINS);
        assertThat(cup.sharedPlace("Final")).hasValue(Stages.Place.in("A", 1));
        assertThatThrownBy(() -> cup.record(Meeting.of("Ana", "Cy"), Outcome.FIRST_WINS))
                .hasMessage("Ana and Cy have no match now");

        cup.stage("A").orElseThrow().orderTies(List.of("Ana"));
        assertThat(cup.stageFor("Ana", "Cy")).hasValue("Final");
    }

    @Test
    void stagesAreRestoredFromTheirHistory() {
        cup.record(Meeting.of("Ana", "Bo"), Outcome.SECOND_WINS);
        cup.record(Meeting.of("Cy", "Di"), Outcome.FIRST_WINS);
        cup.withdraw("Bo");

        Stages<String> restored = twoGroupsAndAFinal();
        restored.replay(cup.history());

        assertThat(restored.isComplete()).isTrue();
        assertThat(restored.stage("Final").orElseThrow().winners()).containsExactly("Cy");
    }

    private static Stages<String> twoGroupsAndAFinal() {
        return Stages.<String>create()
                .add(
                        "A",
                        List.of(Stages.Place.of("Ana"), Stages.Place.of("Bo")),
                        two -> Tournament.start(TournamentFormat.roundRobin(), two))
                .add(
                        "B",
                        List.of(Stages.Place.of("Cy"), Stages.Place.of("Di")),
                        two -> FixtureList.start(TableRules.USUAL, two, 1))
                .add(
                        "Final",
                        List.of(Stages.Place.in("A", 1), Stages.Place.in("B", 1)),
                        two -> Tournament.start(TournamentFormat.singleElimination(), two));
    }
}
