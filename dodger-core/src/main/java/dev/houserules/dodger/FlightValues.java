package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Chance;
import dev.houserules.chance.SavedChance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The numbers of a {@link SavedFlight}. People store them, so what is read never changes. Reading a value removes it, so whatever
 * is left at the end is unknown.
 */
final class FlightValues {
    /** More than any flight reaches, and small enough that a score cannot overflow. */
    static final long MAX_COUNT = Long.MAX_VALUE / 100;

    final Map<String, List<Long>> all;

    FlightValues(Map<String, List<Long>> values) {
        all = new LinkedHashMap<>(values);
    }

    void put(String key, long value) {
        all.put(key, List.of(value));
    }

    void putFlag(String key, boolean value) {
        put(key, value ? 1 : 0);
    }

    void putRows(String key, IntStream values) {
        all.put(key, values.asLongStream().boxed().toList());
    }

    void putChance(String key, Chance chance) {
        SavedChance saved = SavedChance.of(chance);
        // The seed goes in halves, because JavaScript would round a 64-bit number.
        put(key + "-seed-high", saved.seed() >> 32);
        put(key + "-seed-low", saved.seed() << 32 >> 32);
        put(key + "-draws", saved.draws());
    }

    long count(String key, long least, long most) {
        List<Long> numbers = take(key);
        checkArgument(
                numbers.size() == 1 && numbers.get(0) >= least && numbers.get(0) <= most,
                "the saved value `%s` must be one number from %s to %s",
                key,
                least,
                most);
        return numbers.get(0);
    }

    long count(String key) {
        return count(key, 0, MAX_COUNT);
    }

    int whole(String key, int least, int most) {
        return (int) count(key, least, most);
    }

    int whole(String key) {
        return whole(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    boolean flag(String key) {
        return count(key, 0, 1) == 1;
    }

    /** Rows of so many numbers each, end to end. */
    int[] rows(String key, int width) {
        List<Long> numbers = take(key);
        checkArgument(
                numbers.size() % width == 0 && numbers.stream().allMatch(number -> number == number.intValue()),
                "the saved value `%s` must be rows of %s numbers of 32 bits",
                key,
                width);
        return numbers.stream().mapToInt(Long::intValue).toArray();
    }

    Chance chance(String key) {
        long seed = ((long) whole(key + "-seed-high") << 32) | Integer.toUnsignedLong(whole(key + "-seed-low"));
        return new SavedChance(seed, count(key + "-draws")).restore();
    }

    /** A curve may be a lambda, so what is saved is the pace of each level. */
    void putPlan(FlightPlan plan) {
        Difficulty difficulty = plan.difficulty();
        put("points-per-level", difficulty.pointsPerLevel());
        putRows(
                "paces",
                IntStream.rangeClosed(1, difficulty.maxLevel())
                        .mapToObj(difficulty::at)
                        .flatMapToInt(pace -> IntStream.of(pace.spawnMs(), pace.minSpeed(), pace.maxSpeed())));
        put("start-x", plan.planeX());
        put("start-y", plan.planeY());
        put("start-score", plan.startScore());
        putFlag("shields", plan.hasShields());
        putFlag("invulnerable", plan.isInvulnerable());
        plan.missiles()
                .ifPresent(script -> putRows(
                        "script",
                        script.stream()
                                .flatMapToInt(launch ->
                                        IntStream.of(launch.tick(), launch.x(), launch.y(), launch.speed()))));
    }

    FlightPlan plan() {
        int[] paces = rows("paces", 3);
        Difficulty difficulty = Difficulty.builder()
                .pointsPerLevel(whole("points-per-level"))
                .maxLevel(paces.length / 3)
                .spawnMs(level -> paces[3 * level - 3])
                .minSpeed(level -> paces[3 * level - 2])
                .maxSpeed(level -> paces[3 * level - 1])
                .build();
        FlightPlan plan = FlightPlan.of(difficulty)
                .withPlaneAt(whole("start-x"), whole("start-y"))
                .withStartScore(count("start-score"))
                .withShields(flag("shields"))
                .withInvulnerability(flag("invulnerable"));
        if (!all.containsKey("script")) {
            return plan;
        }
        int[] script = rows("script", 4);
        return plan.withMissiles(IntStream.iterate(0, at -> at < script.length, at -> at + 4)
                .mapToObj(at -> new Launch(script[at], script[at + 1], script[at + 2], script[at + 3]))
                .toList());
    }

    private List<Long> take(String key) {
        List<Long> numbers = all.remove(key);
        if (numbers == null) {
            throw new IllegalArgumentException("the saved value `" + key + "` is missing");
        }
        return numbers;
    }
}
