package dev.houserules.scenarios.internal.games.dodger;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Spike;
import dev.houserules.dodger.Survival;
import dev.houserules.dodger.TooManyMissilesException;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.run.play.Sampler;
import dev.houserules.scenarios.internal.source.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a difficulty does to each pilot. */
public record DodgerOdds(Difficulty difficulty, boolean shields, int trials, List<PilotOdds> pilots, List<Spike> spikes)
        implements Playthrough {
    static final String PILOT = "pilot";
    static final Facts<DodgerOdds> FACTS = Facts.<DodgerOdds>of("the odds")
            .with(
                    "pilots",
                    FactTypes.byName(PILOT, PilotOdds.FACTS),
                    odds -> ByName.of(Maps.uniqueIndex(
                            odds.pilots, survival -> survival.pilot().name())))
            .with(
                    "spikes",
                    FactTypes.list(FactTypes.WHOLE),
                    odds -> odds.spikes.stream().<Number>map(Spike::level).toList())
            .with("trials", FactTypes.WHOLE, DodgerOdds::trials)
            .describingMethod("trials");

    /** Every pilot meets the same missiles in a trial, which makes their differences sharper. */
    static DodgerOdds sample(
            Node at,
            Difficulty difficulty,
            boolean shields,
            List<NamedPilot> pilots,
            int trials,
            long seed,
            PlaySettings settings) {
        FlightPlan plan = FlightPlan.of(difficulty).withShields(shields);
        final class FlightCounts implements Sampler.TrialCounter<FlightCounts> {
            final List<Survival> survivals = pilots.stream()
                    .map(pilot -> Survival.of(plan, chance -> new FlightSpec.Work().limiting(pilot.start(chance), at)))
                    .toList();

            @Override
            public void trial(Chance chance) {
                try {
                    survivals.forEach(survival -> survival.fly(chance.fork("flight")));
                } catch (TooManyMissilesException e) {
                    throw FlightSpec.refusal(at, e);
                }
            }

            @Override
            public void merge(FlightCounts other) {
                for (int i = 0; i < survivals.size(); i++) {
                    survivals.get(i).addAll(other.survivals.get(i));
                }
            }
        }
        List<Survival> survivals = Sampler.run(seed, trials, settings, FlightCounts::new).survivals;
        List<PilotOdds> odds =
                Streams.zip(pilots.stream(), survivals.stream(), PilotOdds::new).toList();
        Map<String, Survival> byName = new LinkedHashMap<>();
        odds.forEach(each -> byName.put(each.pilot().name(), each.survival()));
        return new DodgerOdds(difficulty, shields, trials, odds, Spike.find(difficulty, byName));
    }

    @Override
    public Fact<?> facts() {
        return FACTS.asOddsAlone(this);
    }

    @Override
    public void describe(Page page) {
        DodgerReport.describe(this, page);
        page.add(new Block.DataRows(CsvTable.ODDS, () -> CsvTable.oddsRows(csvFacts())));
    }

    /** CSV has one value a row, so a level joins its fact as in {@code dying.3}. */
    private Map<String, @Nullable Object> csvFacts() {
        Map<String, Object> byPilot = new LinkedHashMap<>();
        pilots.forEach(
                survival -> byPilot.put(survival.pilot().name(), withLevelsJoined(PilotOdds.FACTS.plain(survival))));
        Map<String, @Nullable Object> facts = FACTS.plain(this);
        facts.put("pilots", byPilot);
        return facts;
    }

    private static Map<String, @Nullable Object> withLevelsJoined(Map<String, @Nullable Object> facts) {
        Map<String, @Nullable Object> joined = new LinkedHashMap<>();
        facts.forEach((name, value) -> {
            if (value instanceof Map<?, ?> byLevel) {
                byLevel.forEach((level, figure) -> joined.put(name + "." + level, figure));
            } else {
                joined.put(name, value);
            }
        });
        return joined;
    }
}
