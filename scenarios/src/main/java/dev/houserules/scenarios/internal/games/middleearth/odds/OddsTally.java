package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.primitives.Ints;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.Step;
import dev.houserules.scenarios.internal.games.middleearth.steps.TournamentSpec;
import dev.houserules.scenarios.internal.games.middleearth.steps.World;
import dev.houserules.scenarios.internal.run.play.Sampler;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Counts the outcomes of one thread's trials. */
final class OddsTally implements Sampler.TrialCounter<OddsTally> {
    private final EncounterScript script;
    private final List<String> names;
    private final int[] entrants;
    private final long[] survived;
    private final long[] titles;
    private final ItemTally items;
    private final List<BattleTally> battles;
    private final Optional<MatchupTally> matchups;

    OddsTally(EncounterScript script, Optional<MatchupTally> matchups) {
        this.script = script;
        this.matchups = matchups;
        names = script.cast().names().all();
        entrants =
                Ints.toArray(script.tournament().map(TournamentSpec::entrants).orElse(List.of()));
        survived = new long[names.size()];
        titles = new long[names.size()];
        items = new ItemTally(script.cast());
        battles = script.battles().stream()
                .map(battle -> new BattleTally(battle, names))
                .toList();
    }

    @Override
    public void trial(Chance chance) {
        World world = new World(items.deal(chance), chance, 0);
        for (Step step : script.steps()) {
            step.applyOrSkip(world);
        }
        for (int i = 0; i < battles.size(); i++) {
            world.battles.get(i).ifPresent(battles.get(i)::count);
        }
        if (script.tournament().isPresent()) {
            countTitle(script.tournament().get().playForTitle(world));
        }
        for (int i = 0; i < survived.length; i++) {
            survived[i] += world.fighters[i].isAlive() ? 1 : 0;
        }
        if (matchups.isPresent()) {
            matchups.get().trial(world, chance.fork("matchups"));
        }
    }

    private void countTitle(int winner) {
        for (int entrant : entrants) {
            items.countDrawn(entrant);
        }
        if (winner >= 0) {
            titles[winner]++;
            items.countTitle(winner);
        }
    }

    @Override
    public void merge(OddsTally other) {
        Arrays.setAll(survived, i -> survived[i] + other.survived[i]);
        Arrays.setAll(titles, i -> titles[i] + other.titles[i]);
        items.merge(other.items);
        for (int i = 0; i < battles.size(); i++) {
            battles.get(i).merge(other.battles.get(i));
        }
        matchups.ifPresent(tally -> tally.merge(other.matchups.orElseThrow()));
    }

    /** A chance is 0 or 1 only where the scenario's shape proves it: for one who never fights, or does not enter. */
    OddsResult odds(OddsResult.Sampling sampling, HeadToHead solved) {
        int trials = sampling.trials();
        Set<Integer> entered = Set.copyOf(Ints.asList(entrants));
        Set<Integer> mortal = new HashSet<>(
                script.tournament()
                                .filter(tournament -> !tournament.championship().hasBouts())
                                .isPresent()
                        ? entered
                        : Set.of());
        script.steps().stream()
                .filter(step -> step.isFight() || step.battle().isPresent())
                .forEach(step -> mortal.addAll(step.actors()));

        Map<String, Number> survives = new LinkedHashMap<>();
        Map<String, Number> champion = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            survives.put(names.get(i), mortal.contains(i) ? Estimate.ofShare(survived[i], trials) : 1.0);
            if (script.tournament().isPresent()) {
                champion.put(names.get(i), entered.contains(i) ? Estimate.ofShare(titles[i], trials) : 0.0);
            }
        }
        HeadToHead pairs = matchups.map(tally -> new HeadToHead(tally.matchups(trials), tally.duels(trials)))
                .orElse(solved);
        return new OddsResult(
                Optional.of(sampling),
                survives,
                champion,
                pairs.matchups(),
                pairs.duels(),
                items.worth(trials),
                IntStream.range(0, battles.size())
                        .mapToObj(i -> battles.get(i).figures(i + 1, trials))
                        .toList(),
                script.hasEncounters());
    }
}
