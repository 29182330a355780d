package dev.houserules.scenarios.internal.dodger;

import com.google.common.collect.Maps;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.scenarios.internal.play.ByName;
import dev.houserules.scenarios.internal.play.Fact;
import dev.houserules.scenarios.internal.play.FactTypes;
import dev.houserules.scenarios.internal.play.Facts;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.play.Sampler;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import java.util.List;

/** What a difficulty does to each pilot. */
public record DodgerOdds(Difficulty difficulty, boolean shields, int trials, List<Survival> pilots) implements Result {
    static final String PILOT = "pilot";
    static final Facts<DodgerOdds> FACTS = Facts.<DodgerOdds>of("the odds")
            .with(
                    "pilots",
                    FactTypes.byName(PILOT, Survival.FACTS),
                    odds -> ByName.of(Maps.uniqueIndex(
                            odds.pilots, survival -> survival.pilot().name())))
            .with("trials", FactTypes.WHOLE, DodgerOdds::trials);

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
        final class Tally implements Sampler.Tally<Tally> {
            final List<Survival> survivals = pilots.stream()
                    .map(pilot -> new Survival(pilot, difficulty))
                    .toList();

            @Override
            public void trial(Chance chance) {
                survivals.forEach(
                        survival -> survival.add(new FlightSpec(at, plan, survival.pilot()::start, FlightSpec.HOUR)
                                .fly(chance.fork("flight"), new FlightSpec.Work())));
            }

            @Override
            public void merge(Tally other) {
                for (int i = 0; i < survivals.size(); i++) {
                    survivals.get(i).merge(other.survivals.get(i));
                }
            }
        }
        return new DodgerOdds(difficulty, shields, trials, Sampler.run(seed, trials, settings, Tally::new).survivals);
    }

    public List<Spike> spikes() {
        return new SpikeSearch(difficulty, pilots).find();
    }

    @Override
    public Fact<?> facts() {
        return FACTS.asOddsAlone(this);
    }

    @Override
    public void describe(Page page) {
        DodgerReport.describe(this, page);
        page.add(new Block.DataRows(CsvTable.ODDS, () -> CsvTable.oddsRows(FACTS.plain(this))));
    }
}
