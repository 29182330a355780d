package dev.houserules.bowling;

import static dev.houserules.bowling.LineUpEntry.bowled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LeagueRulesTest {
    private static final SeasonRules SCRATCH = SeasonRules.of(Handicap.NONE);

    @Test
    void eachPositionMeetsTheOneOppositeAndOneWithNobodyBowlsAgainstAnAverage() {
        Season season = match(SCRATCH.withPoints(new SeasonPoints(0, 0, 1, 0.5)))
                .add(1, 1, bowled("Ana", 150))
                .add(1, 1, bowled("Bo", 140))
                .add(1, 1, bowled("Cy", 150))
                .build();

        assertThat(season.pointsWon("Ana")).isEqualTo(0.75);
        assertThat(season.pointsWon("Bo")).isEqualTo(1.5);
        assertThat(season.standings()).extracting(Season.Team::pointsWon).containsExactly(2.25, 0.75);
        assertThat(season.standings()).extracting(Season.Team::pointsLost).containsExactly(0.75, 2.25);
    }

    @Test
    void aBlindWinsPointsForTheTeamAlone() {
        Season season = match(SCRATCH.withPoints(new SeasonPoints(0, 0, 1, 0)))
                .add(1, 1, LineUpEntry.blind("Ana"))
                .add(1, 1, bowled("Cy", 100))
                .build();

        assertThat(season.standings().get(0).pointsWon()).isEqualTo(1);
        assertThat(season.pointsWon("Ana")).isZero();
    }

    @Test
    void aTeamWithNoLegalLineUpForfeitsAndTheOtherMustStillReachItsAverages() {
        Season season = match(SCRATCH.withLegalLineUp(1))
                .add(1, 1, LineUpEntry.blind("Ana"))
                .add(1, 2, LineUpEntry.blind("Ana"))
                .add(1, 1, bowled("Cy", 140))
                .add(1, 2, bowled("Cy", 100))
                .build();

        assertThat(season.forfeits())
                .containsExactly(new Season.Forfeit(1, 1, "Reds"), new Season.Forfeit(1, 2, "Reds"));
        assertThat(season.standings())
                .extracting(Season.Team::name, Season.Team::pointsWon, Season.Team::pointsLost)
                .containsExactly(tuple("Blues", 1.0, 2.0), tuple("Reds", 0.0, 3.0));
    }

    @Test
    void aForfeitedGameIsStillTheBowlersOwn() {
        Season season = match(SCRATCH)
                .add(1, 1, bowled("Ana", 200))
                .add(1, 1, bowled("Cy", 150))
                .addForfeit(1, 1, "Reds")
                .build();

        assertThat(season.average("Ana", 2)).isEqualTo(200);
        assertThat(season.standings().get(1).series().total()).isZero();
    }

    @Test
    void aPostponedMatchIsNoBye() {
        Season season = match(SCRATCH)
                .add(1, 1, bowled("Cy", 200))
                .addPostponement(1, "Reds")
                .build();

        assertThat(season.postponements()).containsExactly(new Season.Postponement(1, "Reds", Optional.of("Blues")));
        assertThat(season.standings()).allMatch(team -> team.pointsWon() + team.pointsLost() == 0);
        assertThat(season.standings().get(0).series().total()).isEqualTo(200);
    }

    @Test
    void pointsStartAgainInEachPartAndAnAdjustmentBelongsToItsWeek() {
        Season season = match(SCRATCH.withParts(List.of(1, 2)))
                .add(1, 1, bowled("Ana", 200))
                .add(1, 1, bowled("Cy", 150))
                .addAdjustment(new Season.Adjustment("Blues", 2, 0.5, 20, ""))
                .build();

        assertThat(season.parts())
                .extracting(part -> part.standings().get(0).name())
                .containsExactly("Reds", "Blues");
        assertThat(season.standings().get(1).pointsWon()).isEqualTo(0.5);
        assertThat(season.standings().get(1).series().total()).isEqualTo(170);
    }

    @Test
    void aCorrectedSeasonEqualsOneThatWasRightAllAlong() {
        SeasonBuilder wrong = match(SCRATCH).add(1, 1, bowled("Ana", 115)).add(1, 1, bowled("Bo", 140));

        assertThat(wrong.replace(1, 1, bowled("Ana", 115), bowled("Ana", 151)).build())
                .isEqualTo(match(SCRATCH)
                        .add(1, 1, bowled("Ana", 151))
                        .add(1, 1, bowled("Bo", 140))
                        .build());
        assertThatThrownBy(() -> wrong.replace(1, 2, bowled("Ana", 151), bowled("Ana", 1)))
                .hasMessage("game 2 of week 1 has no entry `Ana bowled 151`");
    }

    @Test
    void roundingToTheNearestTakesHalvesUp() {
        Season season = match(SeasonRules.of(Handicap.of(200, 90).withRoundingToNearest(true)))
                .add(1, 1, bowled("Ana", 164))
                .add(1, 2, bowled("Ana", 165))
                .build();

        assertThat(season.average("Ana", 2)).isEqualTo(165);
        assertThat(season.handicap("Ana", 2)).isEqualTo(32);
    }

    @Test
    void pointsAreWholeOrHalves() {
        assertThatThrownBy(() -> new SeasonPoints(1, 0.3, 0, 0))
                .hasMessage("the points for a series are a whole number or a half, not 0.3");
    }

    private static SeasonBuilder match(SeasonRules rules) {
        return Season.builder(rules)
                .addToTeam("Reds", "Ana")
                .addToTeam("Reds", "Bo")
                .addToTeam("Blues", "Cy")
                .setEnteringAverage("Ana", 150)
                .setEnteringAverage("Bo", 150)
                .setEnteringAverage("Cy", 150)
                .addMatch(1, "Reds", "Blues");
    }
}
