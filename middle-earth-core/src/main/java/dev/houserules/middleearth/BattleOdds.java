package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.houserules.chance.NumberOdds;
import dev.houserules.chance.Odds;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The chances in a {@link Battle}, to within 1e-12. A chance is 0 only if impossible, and 1 only if certain. Immutable. */
public final class BattleOdds {
    private final List<String> sides;
    private final Muster muster;
    private final Odds<Position> ends;

    BattleOdds(List<String> sides, Muster muster, Odds<Position> ends) {
        this.sides = sides;
        this.muster = muster;
        this.ends = ends;
    }

    /** Returns the chance that only this side has anyone alive. */
    public double wins(String side) {
        int alive = muster.alive + indexOf(side);
        return ends.chance(end -> end.get(Muster.SIDES_ALIVE) == 1 && end.get(alive) > 0);
    }

    /** Returns the chance that the rounds run out. */
    public double undecided() {
        return ends.chance(end -> !end.isOver());
    }

    /** Returns the chance that nobody is left. */
    public double allFall() {
        return ends.chance(end -> end.get(Muster.SIDES_ALIVE) == 0);
    }

    /** Returns the odds of the number of rounds that are begun. */
    public NumberOdds rounds() {
        return ends.rounds();
    }

    /** Returns the odds of the number of a side who fall in it. */
    public NumberOdds fallen(String side) {
        int index = indexOf(side);
        int size = muster.sideStarts[index + 1] - muster.sideStarts[index];
        return ends.number(end -> size - end.get(muster.alive + index));
    }

    /** Returns the odds of the health, at the end, of one who fights in it. */
    public NumberOdds health(String name) {
        int who = Iterables.indexOf(
                Arrays.asList(muster.members), member -> member.fighter.name().equals(name));
        checkArgument(who >= 0, "%s is not in this battle", name);
        return ends.number(end -> end.get(Muster.HEALTH + who));
    }

    private int indexOf(String side) {
        checkArgument(sides.contains(side), "there is no side called %s; there are %s", side, sides);
        return sides.indexOf(side);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BattleOdds that && sides.equals(that.sides) && ends.equals(that.ends);
    }

    @Override
    public int hashCode() {
        return ends.hashCode();
    }

    @Override
    public String toString() {
        return sides.stream()
                .map(side -> String.format(Locale.ROOT, "%s %.4f", side, wins(side)))
                .collect(joining(", "));
    }
}
