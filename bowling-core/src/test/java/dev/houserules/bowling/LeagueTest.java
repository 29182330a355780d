package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LeagueTest {
    private static BowlingGame sheet(String marks) {
        return BowlingGame.parse(RuleSet.TEN_PIN, marks);
    }

    @Test
    void aHandicapIsWorkedOutInIntegers() {
        Handicap handicap = Handicap.of(220, 70);
        assertThat(handicap.forAverage(130)).isEqualTo(63);
        assertThat(handicap.forAverage(225)).isZero();
        assertThat(handicap.withNegatives(true).forAverage(225)).isEqualTo(-4);
        assertThat(handicap.withMax(50).forAverage(130)).isEqualTo(50);
        assertThat(Handicap.of(0, 1).withMax(0).forAverage(0)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> Handicap.of(220, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> handicap.withMax(-1));
    }

    @Test
    void valuesAreEqualByValue() {
        List<Supplier<Object>> makers = List.of(
                () -> Handicap.of(220, 90),
                () -> Handicap.of(220, 90).withNegatives(true),
                () -> League.start(Handicap.NONE).addScore("A", 450).series("A"),
                () -> League.start(Handicap.NONE).series("A"),
                () -> sheet("X").frames().get(0),
                () -> sheet("X 11").frames().get(0),
                () -> sheet("X"),
                () -> sheet("9"),
                () -> Pins.of(1),
                () -> Pins.of(2));
        assertThat(makers.stream().map(maker -> maker.get().hashCode())).doesNotHaveDuplicates();
        for (Supplier<Object> maker : makers) {
            assertThat(makers)
                    .filteredOn(other -> other.get().equals(maker.get()))
                    .containsExactly(maker);
        }
        assertThat(Set.copyOf(sheet("XXXXXXXXXXXX").balls())).hasSize(1);
        assertThat(Handicap.of(220, 90).withNegatives(false))
                .isEqualTo(Handicap.of(220, 90))
                .hasToString("90% of 220");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> League.start(Handicap.NONE).setEnteringAverage("A", 901));
    }

    @Test
    void aSeriesIsOverCompleteGames() {
        League league = League.start(Handicap.of(220, 70))
                .setEnteringAverage("Ana", 130)
                .add("Ana", sheet("XXXXXXXXXXXX"))
                .add("Ana", sheet("X"))
                .addScore("Ana", 0)
                .addScore("Ana", 101);
        Series series = league.series("Ana");
        assertThat(series.games()).isEqualTo(3);
        assertThat(series.total()).isEqualTo(401);
        assertThat(series.totalWithHandicap()).isEqualTo(590);
        assertThat(series.average()).hasValue(133);
        assertThat(series.highGame()).hasValue(300);
        assertThat(league.series("Bo").average()).isEmpty();
        assertThat(league.series("Bo").highGame()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> league.addScore("Ana", -1));
    }

    @Test
    void aBakerGameIsTheTeamsAndItsFramesAreTheBowlers() {
        League league = League.start(Handicap.of(200, 100))
                .setEnteringAverage("Ana", 190)
                .addToTeam("Reds", "Ana")
                .addScore("Ana", 100)
                .addBaker("Reds", List.of("Ana", "Bo", "Cy"), sheet("X 9- -- X 9- -- X 9- -- XX5"));
        assertThat(league.series("Reds")).hasToString("209 in 2 games");
        assertThat(league.series("Reds").totalWithHandicap()).isEqualTo(219);
        assertThat(league.series("Ana").games()).isEqualTo(1);
        assertThat(league.names()).containsExactly("Ana", "Reds", "Bo", "Cy");
        assertThat(league.members("Reds")).containsExactly("Ana");
        assertThat(league.stats("Ana").racks()).isEqualTo(6);
        assertThat(league.stats("Ana").strikeRate()).hasValue(5.0 / 6);
        assertThat(league.stats("Ana").spareRate()).isEmpty();
        assertThat(league.stats("Bo").firstBallAverage()).hasValue(9);
        assertThatIllegalArgumentException().isThrownBy(() -> league.addBaker("Reds", List.of(), sheet("X")));
        assertThatIllegalArgumentException().isThrownBy(() -> league.addToTeam("Reds", "Reds"));
    }

    @Test
    void conversionsAndMissedLeavesComeFromSecondBalls() {
        BowlerStats stats = League.start(Handicap.NONE)
                .add("Ana", Notation.LEAVES.parse(RuleSet.TEN_PIN, "7-10 7 10 10 10 10 5-7 . 5 . . 4-6"))
                .stats("Ana");
        assertThat(stats.spareRate()).hasValue(0.4);
        assertThat(stats.splitRate()).hasValue(0.5);
        assertThat(stats.missedLeaves()).containsExactly(Map.entry(Pins.of(10), 2), Map.entry(Pins.of(7, 10), 1));
    }
}
