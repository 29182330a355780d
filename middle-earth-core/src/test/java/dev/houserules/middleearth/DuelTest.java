package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DuelTest {
    @Test
    void blowsAlternateAndTheDeadDoNotStrikeBack() {
        List<String> told = new ArrayList<>();
        DuelResult result = Duel.between(Fighters.of("A", 9, "7", 50, 1), Fighters.of("B", 8, "3", 2, 1))
                .fight(
                        Chance.seeded(1),
                        blow -> told.add(blow.number() + " " + blow + ", " + blow.damage() + " to "
                                + blow.target().health()));
        assertThat(told)
                .containsExactly("1 A hits B for 5, 5 to 3", "2 B hits A for 1, 1 to 8", "3 A hits B for 5, 5 to 0");
        assertThat(result).hasToString("A wins after 3 blows");
        assertThat(result.loser()).contains(result.second());
    }

    @Test
    void aLoopCanTakeItABlowAtATime() {
        Iterator<Long> bits = List.of(-1L, -1L).iterator();
        Fight fight = Duel.between(Fighters.of("A", 2, "9", 0, 0.5), Fighters.of("B", 5, "d2", 0, 1))
                .start(bits::next);
        Blow miss = fight.strike();
        assertThat(miss).hasToString("A misses B");
        assertThat(miss.damage()).isZero();
        assertThatIllegalStateException().isThrownBy(fight::result);
        assertThat(fight.strike().striker().name()).isEqualTo("B");
        assertThat(fight.result().work()).isEqualTo(3);
        assertThatIllegalStateException().isThrownBy(fight::strike);
    }

    @Test
    void twoWhoCannotHurtEachOtherAreAStalemate() {
        Duel duel = Duel.between(Fighters.of("A", 9, "d4", 4, 1), Fighters.of("B", 9, "4", 4, 1))
                .withMinDamage(0);
        DuelResult result = duel.fight(Chance.seeded(1));
        assertThat(result.winner()).isEmpty();
        assertThat(result.loser()).isEmpty();
        assertThat(result.blows()).isZero();
        assertThat(duel.odds().orElseThrow().firstWins()
                        + duel.odds().orElseThrow().secondWins())
                .isZero();
    }

    @Test
    void anEndlessDuelIsRefused() {
        Duel duel = Duel.between(Fighters.of("A", 9, "100d1000", 99_000, 1), Fighters.of("B", 9, "100d1000", 99_000, 1))
                .withMinDamage(0);
        assertThat(catchThrowableOfType(IllegalStepException.class, () -> duel.fight(Chance.seeded(1)))
                        .reason())
                .isEqualTo(IllegalStepException.Reason.TOO_LONG);
    }

    @Property(seed = "1")
    void aDuelEndsWithExactlyOneDeadAndASeedReplays(@ForAll long seed) {
        List<Fighter> pair = Fighters.random(2, Chance.seeded(seed));
        Duel duel = Duel.between(pair.get(0), pair.get(1));
        List<Blow> blows = new ArrayList<>();
        DuelResult result = duel.fight(Chance.seeded(seed));
        DuelResult again = duel.fight(Chance.seeded(seed), blows::add);
        assertThat(result.first().isAlive()).isNotEqualTo(result.second().isAlive());
        assertThat(again)
                .isEqualTo(result)
                .hasSameHashCodeAs(result)
                .isNotEqualTo(Duel.between(pair.get(1), pair.get(0)).fight(Chance.seeded(seed)));
        assertThat(again.winner()).contains(blows.get(result.blows() - 1).striker());
    }

    @Test
    void oddsMatchTheGeometricSeries() {
        DuelOdds odds = Duel.between(Fighters.of("A", 1, "1", 0, 0.5), Fighters.of("B", 1, "1", 0, 0.5))
                .odds()
                .orElseThrow();
        assertThat(odds.firstWins()).isCloseTo(2.0 / 3, within(1e-15));
        assertThat(odds).hasToString("0.6667 to 0.3333");
    }

    @Test
    void theBarelyPossibleIsNeitherImpossibleNorCertain() {
        Fighter certain = Fighters.sure("B", 1000, 1);
        DuelOdds slim = Duel.between(Fighters.of("A", 1000, "1", 0, 0.01), certain)
                .odds()
                .orElseThrow();
        assertThat(slim.firstWins()).isPositive().isLessThan(1e-50);
        assertThat(slim.secondWins()).isLessThan(1).isGreaterThan(1 - 1e-12);
        DuelOdds none = Duel.between(Fighters.of("A", 999, "1", 0, 0.01), certain)
                .odds()
                .orElseThrow();
        assertThat(List.of(none.firstWins(), none.secondWins())).containsExactly(0.0, 1.0);
    }

    @Test
    void oddsAreWithheldPastTheBudget() {
        assertThat(Duel.between(Fighters.of("A", 100_000, "d20", 0, 1), Fighters.sure("B", 100_000, 100_000))
                        .odds())
                .isEmpty();
        assertThat(Duel.between(Fighters.sure("A", 100_000, 100_000), Fighters.of("B", 100_000, "d20", 0, 1))
                        .odds())
                .isEmpty();
        assertThat(Duel.between(Fighters.sure("A", 95_000, 1), Fighters.sure("B", 95_000, 1))
                        .odds())
                .isEmpty();
    }
}
