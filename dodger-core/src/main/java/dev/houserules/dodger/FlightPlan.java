package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.houserules.chance.Chance;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a flight is set up. Immutable, so one plan can start many flights.
 *
 * <pre>{@code
 * FlightPlan plan = FlightPlan.of(Difficulty.linear()).withShields(true).withStartScore(500);
 * Flight flight = plan.start(Chance.seeded(7));
 * flight.level(); // 2
 * }</pre>
 *
 * @see Flight
 * @see Difficulty
 * @see Survival
 */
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
                x == Playfield.clampX(x) && y == Playfield.clampY(y),
                "the plane starts inside the field: x 0 to 738, y 0 to 575");
        return new FlightPlan(difficulty, x, y, startScore, extras, script);
    }

    /** Sets the score, and so the level, to start from. */
    public FlightPlan withStartScore(long score) {
        checkArgument(score >= 0 && score <= 1_000_000_000, "a start score is from 0 to 1,000,000,000");
        return new FlightPlan(difficulty, planeX, planeY, score, extras, script);
    }

    /** Sets whether a pick-up comes by every 15 to 30 seconds. The plane that takes one survives its next hit. */
    public FlightPlan withShields(boolean shields) {
        return with(Extra.SHIELDS, shields);
    }

    /** Sets whether missiles pass through the plane, and score as if dodged. */
    public FlightPlan withInvulnerability(boolean invulnerable) {
        return with(Extra.INVULNERABLE, invulnerable);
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

    /** Returns the pace of each level. */
    public Difficulty difficulty() {
        return difficulty;
    }

    /** Returns where the plane's left edge starts. */
    public int planeX() {
        return planeX;
    }

    /** Returns where the plane's top edge starts. */
    public int planeY() {
        return planeY;
    }

    /** Returns the score to start from. */
    public long startScore() {
        return startScore;
    }

    /** Returns whether shield pick-ups come by. */
    public boolean hasShields() {
        return extras.contains(Extra.SHIELDS);
    }

    /** Returns whether missiles pass through the plane. */
    public boolean isInvulnerable() {
        return extras.contains(Extra.INVULNERABLE);
    }

    /** Returns the scripted missiles in order of tick; empty if the missiles are random. */
    public Optional<List<Launch>> missiles() {
        return Optional.ofNullable(script);
    }

    /** Returns a flight before its first tick. Missiles and shields each draw from their own fork. */
    public Flight start(Chance chance) {
        return new Flight(this, chance.split());
    }

    private List<Object> values() {
        return List.of(difficulty, planeX, planeY, startScore, extras, missiles());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FlightPlan that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "plane at (" + planeX + ", " + planeY + "), score " + startScore + ", "
                + (script == null ? "random" : script.size() + " scripted") + " missiles"
                + (hasShields() ? ", shields" : "") + (isInvulnerable() ? ", invulnerable" : "") + "; " + difficulty;
    }

    private FlightPlan with(Extra extra, boolean wanted) {
        Set<Extra> changed = wanted ? Sets.union(extras, Set.of(extra)) : Sets.difference(extras, Set.of(extra));
        return new FlightPlan(difficulty, planeX, planeY, startScore, Set.copyOf(changed), script);
    }
}
