package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what some draws led to, so that the same draws need not build it again. It knows no rule of drawing: it
 * watches the calls of {@link Chance#below}, and later makes the same calls. For one thread.
 */
final class DrawCache<T> {
    /** A draw with a branch for each of its results, or the value that the draws so far lead to. */
    private static final class Branch<T> {
        final @Nullable Branch<T>[] next;
        final @Nullable T value;

        @SuppressWarnings("unchecked") // Java cannot make an array of a generic type.
        Branch(int bound, @Nullable T value) {
            this.next = (@Nullable Branch<T>[]) new Branch<?>[bound];
            this.value = value;
        }
    }

    private record Draw(int bound, int result) {}

    private final Function<Chance, T> maker;
    private @Nullable Branch<T> root;
    private long room;

    /**
     * Starts empty.
     *
     * @param maker depends on nothing but what it draws with {@link Chance#below}
     * @param room how many branches may be kept; after that, new values are made each time
     */
    DrawCache(Function<Chance, T> maker, int room) {
        this.maker = maker;
        this.room = room;
    }

    /** What the maker gives for a stream. Each call of the supplier must give that stream from its start. */
    T get(Supplier<Chance> stream) {
        Chance chance = stream.get();
        for (Branch<T> at = root; at != null; at = at.next[chance.below(at.next.length)]) {
            if (at.value != null) {
                return at.value;
            }
        }
        return room > 0 ? learn(stream.get()) : maker.apply(stream.get());
    }

    private T learn(Chance chance) {
        List<Draw> draws = new ArrayList<>();
        T value = maker.apply(new Chance() {
            @Override
            public int below(int bound) {
                int result = chance.below(bound);
                draws.add(new Draw(bound, result));
                return result;
            }

            @Override
            public long nextLong() {
                throw new UnsupportedOperationException("only draws below a bound can be remembered");
            }
        });
        long most = draws.stream().mapToLong(Draw::bound).sum();
        if (most > room) {
            room = 0;
        } else {
            keep(draws, value);
        }
        return value;
    }

    private void keep(List<Draw> draws, T value) {
        Branch<T> parent = null;
        for (int i = 0; i <= draws.size(); i++) {
            Branch<T> at = parent == null ? root : parent.next[draws.get(i - 1).result];
            if (at == null) {
                at = i < draws.size() ? new Branch<>(draws.get(i).bound, null) : new Branch<>(0, value);
                room -= at.next.length;
                if (parent == null) {
                    root = at;
                } else {
                    parent.next[draws.get(i - 1).result] = at;
                }
            }
            parent = at;
        }
    }
}
