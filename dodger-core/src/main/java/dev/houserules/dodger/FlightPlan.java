package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.houserules.chance.Chance;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a flight is set up. Immutable, so one plan can start many flights. */
public final class FlightPlan {
    enum Extra {
        SHIELDS,
        INVULNERABLE
    }

    final Difficulty difficulty;
    final int planeX;
    final int planeY;
    final long startScore;
    final Set<Extra> extras;

    /** In order of tick; null for random missiles. */
    final @Nullable List<Launch> script;

    private FlightPlan(
            Difficulty difficulty,
            int planeX,
            int planeY,
            long startScore,
            Set<Extra> extras,
            @Nullable List<Launch> script) {
        this.difficulty = difficulty;
        this.planeX = planeX;
        this.planeY = planeY;
        this.startScore = startScore;
        this.extras = extras;
        this.script = script;
    }

    /** Returns the plain game: the plane at (0, 288), random missiles, no shields. */
    public static FlightPlan of(Difficulty difficulty) {
        return new FlightPlan(requireNonNull(difficulty), 0, 288, 0, Set.of(), null);
    }

    /** Sets where the plane starts, wholly inside the field. */
    public FlightPlan withPlaneAt(int x, int y) {
        checkArgument(
                x == Field.clampX(x) && y == Field.clampY(y),
                "the plane starts inside the field: x 0 to 738, y 0 to 575");
        return new FlightPlan(difficulty, x, y, startScore, extras, script);
    }

    /** Sets the score, and so the level, to start from. */
    public FlightPlan withStartScore(int score) {
        checkArgument(score >= 0, "a score cannot be negative");
        return new FlightPlan(difficulty, planeX, planeY, score, extras, script);
    }

    /** Sends a pick-up by every 15 to 30 seconds. The plane that takes one survives its next hit. */
    public FlightPlan withShields() {
        return with(Extra.SHIELDS);
    }

    /** Lets missiles pass through the plane, and score as if dodged. */
    public FlightPlan withoutCrashes() {
        return with(Extra.INVULNERABLE);
    }

    /** Sends these missiles, and no random ones. */
    public FlightPlan withMissiles(List<Launch> missiles) {
        return new FlightPlan(
                difficulty,
                planeX,
                planeY,
                startScore,
                extras,
                missiles.stream().sorted(Comparator.comparingInt(Launch::tick)).toList());
    }

    /** Returns a flight before its first tick. Missiles and shields each draw from their own fork. */
    public Flight start(Chance chance) {
        return new Flight(this, chance);
    }

    private FlightPlan with(Extra extra) {
        return new FlightPlan(
                difficulty,
                planeX,
                planeY,
                startScore,
                Sets.union(extras, Set.of(extra)).immutableCopy(),
                script);
    }
}
