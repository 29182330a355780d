package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import dev.houserules.dodger.Difficulty;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

/** None of these names a provider. */
class DefaultGeneratorProperties {
    @Property(seed = "1", tries = 300)
    void anyTwoFightersCanDuel(@ForAll Fighter first, @ForAll Fighter second) {
        assertThat(Duel.between(first, second).fight(Chance.seeded(1)).winner()).isPresent();
    }

    @Property(seed = "2", tries = 100)
    void theFightersOfAListHaveDifferentNames(@ForAll @Size(min = 2, max = 5) List<Fighter> party) {
        assertThat(party).extracting(Fighter::name).doesNotHaveDuplicates();
    }

    @Property(seed = "3", tries = 100)
    void anySpeciesCanHoldAnyItem(@ForAll Species species, @ForAll Item item) {
        assertThat(Fighter.of("Ana", species).with(item).items()).containsExactly(item);
    }

    @Property(seed = "4", tries = 100)
    void diceRollWithinTheirRange(@ForAll Dice dice, @ForAll long seed) {
        assertThat(dice.roll(Chance.seeded(seed))).isBetween(dice.min(), dice.max());
    }

    @Property(seed = "5", tries = 100)
    void aDifficultyEqualsItsCopy(@ForAll Difficulty difficulty) {
        assertThat(difficulty.toBuilder().build()).isEqualTo(difficulty);
    }
}
