package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HighScoreTest {
    private final Season season = Season.builder(SeasonRules.of(Handicap.of(200, 100)))
            .setEnteringAverage("Ana", 150)
            .setEnteringAverage("Bo", 190)
            .setEnteringAverage("Cy", 170)
            .add(1, 1, LineUpEntry.bowled("Ana", 140).withTeam("Reds"))
            .add(1, 2, LineUpEntry.bowled("Ana", 160).withTeam("Reds"))
            .add(1, 1, LineUpEntry.bowled("Bo", 180).withTeam("Reds"))
            .add(1, 1, LineUpEntry.bowled("Cy", 180).withTeam("Blues"))
            .add(1, 2, LineUpEntry.bowled("Cy", 160).withTeam("Blues"))
            .build();

    @Test
    void eachBowlerIsListedOnceAndEqualScoresShareAPlace() {
        assertThat(season.highScores(HighScore.Kind.GAME))
                .containsExactly(
                        new HighScore("Bo", 1, 180), new HighScore("Cy", 1, 180), new HighScore("Ana", 3, 160));
        assertThat(season.highScoresWithHandicap(HighScore.Kind.SERIES))
                .containsExactly(
                        new HighScore("Ana", 1, 400), new HighScore("Cy", 1, 400), new HighScore("Bo", 3, 190));
    }

    @Test
    void aTeamsScoresAddUpItsLineUp() {
        assertThat(season.highScores(HighScore.Kind.TEAM_GAME))
                .containsExactly(new HighScore("Reds", 1, 320), new HighScore("Blues", 2, 180));
        assertThat(season.highScoresWithHandicap(HighScore.Kind.TEAM_SERIES))
                .containsExactly(new HighScore("Reds", 1, 590), new HighScore("Blues", 2, 400));
    }

    @Test
    void bowlersStandByPinsWithHandicap() {
        assertThat(season.bowlerStandings())
                .extracting(line -> line.place() + " " + line.bowler().name())
                .containsExactly("1 Ana", "1 Cy", "3 Bo");
    }
}
