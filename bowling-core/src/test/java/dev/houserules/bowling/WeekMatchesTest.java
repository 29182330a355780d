package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class WeekMatchesTest {
    @Test
    void teamsOnOnePairMeetAndOneThatIsAloneHasABye() {
        Season season = Season.builder(SeasonRules.of(Handicap.NONE))
                .addLane(1, "Reds", 3)
                .addLane(1, "Greens", 2)
                .addLane(1, "Blues", 4)
                .add(1, 1, LineUpEntry.teamGame("Reds", 150))
                .add(1, 1, LineUpEntry.teamGame("Blues", 160))
                .add(1, 1, LineUpEntry.teamGame("Greens", 100))
                .build();
        assertThat(season.weeks().get(0).teams())
                .map(team -> team.team() + " " + team.opponent().orElse("alone"))
                .containsExactlyInAnyOrder("Reds Blues", "Blues Reds", "Greens alone");
    }

    @Test
    void aNamedMatchComesBeforeTheLanes() {
        assertThat(WeekMatches.of(1)
                        .addPair("Reds", 1)
                        .addPair("Blues", 1)
                        .addMatch("Reds", "Greens")
                        .opponents())
                .containsEntry("Reds", Optional.of("Greens"))
                .containsEntry("Blues", Optional.empty());
    }

    @Test
    void aThirdTeamOnAPairIsRefusedAndSoIsATeamOnTwoPairs() {
        WeekMatches week = WeekMatches.of(2).addPair("Reds", 1).addPair("Blues", 1);
        assertThatThrownBy(() -> week.addPair("Greens", 1))
                .hasMessage("lanes 1-2 have more than two teams in week 2: Reds, Blues, Greens");
        assertThatThrownBy(() -> week.addPair("Reds", 3)).hasMessage("Reds is already on lanes 1-2 in week 2");
        assertThat(week.opponents()).containsOnlyKeys("Reds", "Blues");
    }
}
