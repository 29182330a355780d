package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InventoryTest {
    @Test
    void itemsKeepTheirOrderAndTotalsThroughAnyChanges() {
        Chance chance = Chance.seeded(1);
        Fighter fighter = Fighters.sure("A", 1, 0);
        List<Item> expected = new ArrayList<>();
        for (int step = 0; step < 2000; step++) {
            int worth = chance.below(100);
            Item item = Item.of("item " + worth, Item.Kind.POWER, Dice.fixed(worth), 1);
            if (chance.below(2) == 0 && expected.remove(item)) {
                fighter = fighter.without(item);
            } else {
                expected.add(item);
                fighter = fighter.with(item);
            }
            assertThat(fighter.items()).isEqualTo(expected);
            assertThat(fighter.defense()).isEqualTo(expected.size());
            assertThat(fighter.attack().max())
                    .isEqualTo(expected.stream()
                            .mapToInt(held -> held.attack().max())
                            .sum());
        }
        assertThat(fighter).isEqualTo(Fighters.sure("A", 1, 0).with(expected));
    }

    /** With a copy of the items in each state, this history would take 60 GB. */
    @Test
    void everyStateOfALongHistoryCanBeKept() {
        Item pebble = Item.of("pebble", Item.Kind.POWER, Dice.fixed(0), 0);
        Composite pair = Composite.of("pair", List.of(pebble, pebble));
        Gem glass = Gem.of("glass", Dice.fixed(0), 0);
        Fighter other = Fighters.sure("B", 1, 1);
        Fighter hoarder = Fighters.sure("A", 1, 1).with(Glove.empty());
        List<Fighter> history = new ArrayList<>();
        for (int round = 0; round < 100_000; round++) {
            Exchange after = hoarder.with(List.of(pebble, pebble, pebble))
                    .combine(pair)
                    .socket(glass)
                    .give(other, pebble);
            hoarder = after.giver();
            other = after.receiver();
            history.addAll(List.of(hoarder, other));
        }

        assertThat(history.get(0).items()).containsExactly(Glove.empty().with(glass), pair);
        assertThat(hoarder.items()).hasSize(100_001);
        assertThat(((Glove) hoarder.items().get(0)).gems()).hasSize(100_000);
    }
}
