package dev.houserules.scenarios.internal.games.middleearth.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Item;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawCacheTest {
    private static List<Item> draw(Chance chance) {
        return Catalogue.builtIn().draw(Catalogue.builtIn().pool(), 2, chance);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 50, 5000})
    void givesWhatTheDrawsGiveWithAnyRoom(int room) {
        DrawCache<List<Item>> cache = new DrawCache<>(DrawCacheTest::draw, room);
        IntStream.range(0, 2000)
                .forEach(
                        seed -> assertThat(cache.get(() -> Chance.seeded(seed))).isEqualTo(draw(Chance.seeded(seed))));
    }

    @Test
    void makesEachValueOnce() {
        AtomicInteger made = new AtomicInteger();
        DrawCache<Integer> cache = new DrawCache<>(
                chance -> {
                    made.incrementAndGet();
                    return chance.below(3) + chance.below(2);
                },
                100);
        IntStream.range(0, 200).forEach(seed -> cache.get(() -> Chance.seeded(seed)));
        assertThat(made).hasValue(6);
    }
}
