package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Keys;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DodgerOddsTest {
    private static final Scenario IDLE = Scenario.parse("""
    game: dodger
    difficulty: {points-per-level: 100}
    odds: {pilots: [idle], trials: 200}
    """).get(0);

    private static ScenarioResult expecting(String ofIdle) {
        return IDLE.with("odds.expect.pilots.idle", ofIdle).odds();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 100})
    void theFactsOfEachLevelAreThoseOfTheFlightsThemselves(int points) {
        FlightPlan plan =
                FlightPlan.of(Difficulty.builder().pointsPerLevel(points).build());
        ListMultimap<Integer, Long> starts = ArrayListMultimap.create();
        Multiset<Integer> crashes = HashMultiset.create();
        for (int trial = 0; trial < 200; trial++) {
            Flight flight = plan.start(Chance.seeded(Chance.trialSeed(1, trial)).fork("flight"));
            for (int reached = 0; !flight.hasCrashed(); flight.tick(Keys.NONE)) {
                while (reached < flight.level()) {
                    starts.put(++reached, flight.ticks());
                }
            }
            crashes.add(flight.level());
        }

        ScenarioResult odds =
                IDLE.with("difficulty.points-per-level", "" + points).odds();

        assertThat(starts.keySet()).hasSizeGreaterThan(3);
        starts.asMap().forEach((level, ticks) -> {
            long median = ticks.stream().sorted().toList().get((ticks.size() - 1) / 2);
            assertThat(odds.number("odds", "pilots", "idle", "level-starts", level))
                    .isCloseTo(median / 30.0, within(0.006));
            assertThat(odds.number("odds", "pilots", "idle", "dying", level.toString()))
                    .isCloseTo((double) crashes.count(level) / ticks.size(), within(1e-6));
        });
        assertThat(odds.fact("odds", "pilots", "idle", "dying", starts.keySet().size() + 1))
                .isEmpty();
    }

    @Test
    void theThreadsDoNotMatter() {
        Scenario many = IDLE.withTrials(2000);
        assertThat(many.withThreads(3).odds().facts())
                .isEqualTo(many.withThreads(1).odds().facts());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dying", "level-starts"})
    void aLevelThatNoRunReachedIsNull(String fact) {
        expecting("{" + fact + ": {900: null}}").requirePassed();
        assertThat(expecting("{" + fact + ": {900: {max: 1}}}").problems()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-3", "2.5", "three", "1001"})
    void aKeyThatIsNoLevelIsRefused(String key) {
        assertThat(expecting("{dying: {" + key + ": null}}").toString())
                .contains("there is no level (1 to 1,000) called `" + key + "`");
    }

    @Test
    void aLevelThatFewRunsReachedLeavesItsStartInDoubt() {
        ScenarioResult few = IDLE.withTrials(4)
                .with("difficulty.points-per-level", "10")
                .with("odds.expect.pilots.idle.level-starts.2", "{max: 600}")
                .odds();
        assertThat(few.requirePassed().warnings()).singleElement().asString().contains("0 to 3600");
    }

    @Test
    void theMarginOfTheMedianNarrowsWithTheRootOfTheTrials() {
        Object[] path = {"odds", "pilots", "idle", "median-margin"};
        assertThat(IDLE.odds().number(path) / IDLE.withTrials(3200).odds().number(path))
                .isBetween(2.5, 6.0);
        assertThat(IDLE.withTrials(5).odds().fact(path)).isEmpty();
    }

    @Test
    void spikesAreAListOfLevels() {
        Scenario smooth = IDLE.with("difficulty.points-per-level", "500").with("odds.expect.spikes", "[]");
        smooth.odds().requirePassed();
        ScenarioResult spiky = smooth.with("difficulty.overrides", "{40: {spawn-ms: 20}, 50: {max-speed: 900}}")
                .odds();
        assertThat(spiky.problems()).hasSize(1);
        assertThat(spiky.fact("odds", "spikes")).contains(List.of(40L, 50L));
    }
}
