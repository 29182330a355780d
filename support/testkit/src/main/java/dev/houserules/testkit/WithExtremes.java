package dev.houserules.testkit;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Random wishes, with the extreme games as edge cases. An edge case that is added in jqwik's own way would not shrink. */
final class WithExtremes implements Arbitrary<int[]> {
    private final Wishes wishes;
    private final Arbitrary<int[]> random;

    WithExtremes(Wishes wishes, Arbitrary<int[]> random) {
        this.wishes = wishes;
        this.random = random;
    }

    @Override
    public RandomGenerator<int[]> generator(int size) {
        return random.generator(size);
    }

    @Override
    public EdgeCases<int[]> edgeCases(int most) {
        return () -> wishes.extremes().stream()
                .limit(most)
                .<Supplier<Shrinkable<int[]>>>map(game -> () -> new Shrinking(game))
                .collect(toCollection(ArrayList::new));
    }

    private final class Shrinking implements Shrinkable<int[]> {
        private final int[] game;

        Shrinking(int[] game) {
            this.game = game;
        }

        @Override
        public int[] value() {
            return game.clone();
        }

        @Override
        public Stream<Shrinkable<int[]>> shrink() {
            return wishes.neighbours(game).stream()
                    .<Shrinkable<int[]>>map(Shrinking::new)
                    .filter(neighbour -> neighbour.distance().compareTo(distance()) < 0);
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(IntStream.of(game).sum());
        }
    }
}
