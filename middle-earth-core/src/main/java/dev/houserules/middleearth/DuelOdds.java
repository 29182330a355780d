package dev.houserules.middleearth;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The chances in a {@link Duel}, to within 1e-12. A chance is 0 only if impossible, and 1 only if certain. In a
 * stalemate both are 0.
 */
public final class DuelOdds {
    private final double first;
    private final double second;

    DuelOdds(double first, double second) {
        this.first = first;
        this.second = second;
    }

    /** Returns the chance that the one who strikes first wins. */
    public double firstWins() {
        return Probabilities.share(first, second);
    }

    /** Returns the chance that the other wins. */
    public double secondWins() {
        return Probabilities.share(second, first);
    }

    private List<Object> values() {
        return List.of(firstWins(), secondWins());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DuelOdds that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.4f to %.4f", firstWins(), secondWins());
    }
}
