package dev.houserules.middleearth;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The chances in a {@link Duel}, to within 1e-12. A chance is 0 only if impossible, and 1 only if certain. What the two chances leave is
 * the chance of a stalemate.
 */
public final class DuelOdds {
    /** How the duel goes, apart from who wins. */
    record Course(Optional<DuelLength> length, OptionalDouble firstHealth, OptionalDouble secondHealth) {
        static final Course NONE = new Course(Optional.empty(), OptionalDouble.empty(), OptionalDouble.empty());
    }

    private final double first;
    private final double second;
    private final double stalemate;
    private final Supplier<Course> course;

    DuelOdds(double first, double second, double stalemate, Supplier<Course> course) {
        this.first = first;
        this.second = second;
        this.stalemate = stalemate;
        this.course = course;
    }

    static DuelOdds ofStalemate() {
        return new DuelOdds(0, 0, 1, () -> Course.NONE);
    }

    /** The odds of a duel that may be any of several, each with its chance. How it goes is not worked out. */
    static DuelOdds mixed(List<Map.Entry<DuelOdds, Double>> duels) {
        ToDoubleFunction<ToDoubleFunction<DuelOdds>> total = part -> duels.stream()
                .mapToDouble(duel -> part.applyAsDouble(duel.getKey()) * duel.getValue())
                .sum();
        return duels.size() == 1
                ? duels.get(0).getKey()
                : new DuelOdds(
                        total.applyAsDouble(odds -> odds.first),
                        total.applyAsDouble(odds -> odds.second),
                        total.applyAsDouble(odds -> odds.stalemate),
                        () -> Course.NONE);
    }

    /** Returns the chance that the first wins. */
    public double firstWins() {
        return Probabilities.share(first, second + stalemate);
    }

    /** Returns the chance that the other wins. */
    public double secondWins() {
        return Probabilities.share(second, first + stalemate);
    }

    /** Returns how many blows it lasts; empty for a stalemate, if that is too many to follow, and if a duel with effects may be undecided. */
    public Optional<DuelLength> length() {
        return course().length;
    }

    /** Returns the first's mean health when the first wins; empty if that cannot happen. */
    public OptionalDouble firstHealthLeft() {
        return course().firstHealth;
    }

    /** Returns the other's mean health when the other wins; empty if that cannot happen. */
    public OptionalDouble secondHealthLeft() {
        return course().secondHealth;
    }

    private Course course() {
        return course.get();
    }

    DuelOdds reversed() {
        return new DuelOdds(
                second, first, stalemate, () -> new Course(length(), secondHealthLeft(), firstHealthLeft()));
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
