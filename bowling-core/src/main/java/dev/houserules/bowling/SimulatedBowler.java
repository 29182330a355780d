package dev.houserules.bowling;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;

/** A computer opponent who bowls pin by pin, under any rule set. It is for fun, and models no real bowler. Immutable. */
public final class SimulatedBowler {
    /** Clears 5% of full racks, and 15% of the leaves that are not splits. */
    public static final SimulatedBowler BEGINNER = new SimulatedBowler("beginner", 0.05, 0.15, 0.52);

    /** Clears 18% of full racks, and 38% of the leaves that are not splits. */
    public static final SimulatedBowler CASUAL = new SimulatedBowler("casual", 0.18, 0.38, 0.68);

    /** Clears 42% of full racks, and 68% of the leaves that are not splits. */
    public static final SimulatedBowler LEAGUE = new SimulatedBowler("league", 0.42, 0.68, 0.78);

    /** Clears 65% of full racks, and 88% of the leaves that are not splits. */
    public static final SimulatedBowler PRO = new SimulatedBowler("pro", 0.65, 0.88, 0.84);

    private final String name;
    private final double strikeChance;
    private final double spareChance;

    /** The chance that each pin falls to a first ball that is not a strike. */
    private final double pinChance;

    private SimulatedBowler(String name, double strikeChance, double spareChance, double pinChance) {
        this.name = name;
        this.strikeChance = strikeChance;
        this.spareChance = spareChance;
        this.pinChance = pinChance;
    }

    /** Returns the bowlers, from the weakest to the strongest. */
    public static List<SimulatedBowler> all() {
        return List.of(BEGINNER, CASUAL, LEAGUE, PRO);
    }

    /** Returns its name in lower case, such as {@code league}. */
    public String name() {
        return name;
    }

    /**
     * Returns the game after one more ball. A split is cleared a quarter as often as another leave.
     *
     * @throws IllegalArgumentException if the game is complete, or does not say which pins are {@linkplain BowlingGame#standing standing}
     */
    public BowlingGame bowlWith(BowlingGame game, Chance chance) {
        return afterBall(game, () -> (chance.nextLong() >>> 11) * 0x1p-53);
    }

    /** Does as {@link #bowlWith} does, with one of the JDK's generators, which Android API 26 lacks. */
    @NotOnAndroid
    public BowlingGame bowl(BowlingGame game, RandomGenerator random) {
        return afterBall(game, random::nextDouble);
    }

    private BowlingGame afterBall(BowlingGame game, DoubleSupplier fractions) {
        Pins standing = game.standing()
                .orElseThrow(() -> new IllegalArgumentException(
                        game.isComplete()
                                ? "the game is over"
                                : "the last ball was given as a count, so it is not known which pins are standing"));
        double clearChance = game.isFreshRack() ? strikeChance : standing.isSplit() ? spareChance / 4 : spareChance;
        if (fractions.getAsDouble() < clearChance) {
            return game.leave(Pins.NONE);
        }
        // The ball has failed to clear the rack, so one pin is sure to stay up. Each of the others may fall.
        List<Integer> pins = standing.numbers();
        int survivor = pins.get(pins.size() == 1 ? 0 : (int) (fractions.getAsDouble() * pins.size()));
        double fallChance = game.isFreshRack() ? pinChance : pinChance / 2;
        return game.leave(Pins.of(pins.stream()
                .mapToInt(Integer::intValue)
                .filter(pin -> pin == survivor || fractions.getAsDouble() >= fallChance)
                .toArray()));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Exempts a method from the build's check against Android. Nothing else in the jar may call it. */
    private @interface NotOnAndroid {}
}
