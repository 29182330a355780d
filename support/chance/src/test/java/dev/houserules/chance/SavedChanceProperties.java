package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SavedChanceProperties {
    @Property(seed = "1")
    void aRestoredStreamGoesOnWithTheSameDrawsAndForks(@ForAll long seed, @ForAll @IntRange(max = 50) int draws) {
        Chance live = Chance.seeded(seed).fork("game");
        for (int i = 0; i < draws; i++) {
            live.nextLong();
        }
        SavedChance saved = SavedChance.of(live);
        Chance restored = saved.restore();
        assertThat(saved.draws()).isEqualTo(draws);
        assertThat(restored.nextLong()).isEqualTo(live.nextLong());
        assertThat(restored.fork(3).nextLong()).isEqualTo(live.fork(3).nextLong());
        assertThat(restored.split().nextLong()).isEqualTo(live.split().nextLong());
    }

    @Example
    void aNegativeNumberOfDrawsIsRefused() {
        assertThatThrownBy(() -> new SavedChance(7, -1)).hasMessage("the number of draws is 0 or more, not -1");
    }

    @Example
    void aStreamWhoseStateCannotBeReadIsRefused() {
        assertThatThrownBy(() -> SavedChance.of(Chance.of(new Random(1)))).hasMessageContaining("Chance.seeded");
    }
}
