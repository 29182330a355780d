package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.chance.Dice;
import org.junit.jupiter.api.Test;

class DiceWithGapsTest {
    @Test
    void anEvenRollNeverTiesWithAnOddOne() {
        assertThat(OpposedRoll.of(Dice.parse("1d2*2"), Dice.parse("1d2*2+1")))
                .isEqualTo(new OpposedRoll(0.25, 0, 0.75));
    }

    @Test
    void aTotalThatCannotBeRolledIsNeverDealt() {
        Attack attack = Duel.between(Fighters.of("A", 1, "1d2*3", 0, 1), Fighters.sure("B", 10, 1)).ofFirst;

        assertThat(Damage.of(attack, 10, Dice::distribution).above()).containsExactly(0.5, 0, 0, 0.5);
    }

    @Test
    void aWinIsCertainIfEveryHurtThatCanBeRolledKills() {
        // A deals 0 or 10, and B deals nothing.
        DuelOdds odds = Duel.between(Fighters.of("A", 5, "1d2*10-10", 0, 1), Fighters.sure("B", 10, 0))
                .withMinDamage(0)
                .odds()
                .orElseThrow();

        assertThat(odds.firstWins()).isEqualTo(1);
        assertThat(odds.firstHealthLeft()).hasValue(5);
        assertThat(odds.length().orElseThrow().mean()).isCloseTo(3, within(1e-12));
    }
}
