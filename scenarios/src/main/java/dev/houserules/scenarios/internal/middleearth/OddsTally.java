package dev.houserules.scenarios.internal.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.play.Estimate;
import dev.houserules.scenarios.internal.play.Sampler;
import dev.houserules.scenarios.internal.read.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Counts the outcomes of one thread's trials. */
final class OddsTally implements Sampler.Tally<OddsTally> {
    private final EncounterScript script;
    private final Node at;
    private final List<String> names;
    private final Map<String, Integer> poolIndex = new HashMap<>();
    private final long[] survived;
    private final long[] titles;

    /** Row by winner, column by loser; empty without matchups. */
    private final long[] beat;

    private final long[] drawn;
    private final long[] drawnByChampion;

    OddsTally(EncounterScript script, boolean headToHead, Node at) {
        this.script = script;
        this.at = at;
        names = script.cast().names().all();
        script.cast().pool().forEach(item -> poolIndex.put(item.name(), poolIndex.size()));
        survived = new long[names.size()];
        titles = new long[names.size()];
        beat = new long[headToHead ? names.size() * names.size() : 0];
        drawn = new long[poolIndex.size()];
        drawnByChampion = new long[poolIndex.size()];
    }

    @Override
    public void trial(Chance chance) {
        World world = new World(script.cast(), chance);
        for (Step step : script.steps()) {
            step.applyOrSkip(world);
        }
        if (script.contest().isPresent()) {
            countTitle(world, script.contest().get().play(world, null).champion());
        }
        for (int i = 0; i < survived.length; i++) {
            survived[i] += world.fighters[i].isAlive() ? 1 : 0;
        }
        if (beat.length > 0) {
            countMatchups(world, chance.fork("matchups"));
        }
    }

    private void countTitle(World world, Optional<String> champion) {
        int winner = champion.isPresent() ? script.cast().names().indexOf(champion.get()) : -1;
        for (int entrant : script.contest().orElseThrow().entrants()) {
            titles[entrant] += entrant == winner ? 1 : 0;
            List<Item> items = world.dealt[entrant].items();
            for (int i = items.size() - script.cast().roles().get(entrant).randomItems(); i < items.size(); i++) {
                int item = requireNonNull(poolIndex.get(items.get(i).name()));
                drawn[item]++;
                drawnByChampion[item] += entrant == winner ? 1 : 0;
            }
        }
    }

    private void countMatchups(World world, Chance chance) {
        for (int one = 1; one < names.size(); one++) {
            for (int other = 0; other < one; other++) {
                int first = chance.below(2) == 0 ? one : other;
                int second = one + other - first;
                Duel duel =
                        Duel.between(world.dealt[first], world.dealt[second]).withMinDamage(script.minDamage());
                DuelResult result = world.working(at, () -> duel.fight(chance), DuelResult::work);
                if (!result.isStalemate()) {
                    beat[result.first().isAlive() ? first * names.size() + second : second * names.size() + first]++;
                }
            }
        }
    }

    @Override
    public void merge(OddsTally other) {
        add(survived, other.survived);
        add(titles, other.titles);
        add(beat, other.beat);
        add(drawn, other.drawn);
        add(drawnByChampion, other.drawnByChampion);
    }

    private static void add(long[] into, long[] more) {
        Arrays.setAll(into, i -> into[i] + more[i]);
    }

    /** A chance is 0 or 1 only where the scenario's shape proves it: for one who never fights, or does not enter. */
    OddsResult odds(OddsResult.Sampling sampling) {
        int trials = sampling.trials();
        Set<Integer> entrants =
                Set.copyOf(script.contest().map(TournamentSpec::entrants).orElse(List.of()));
        Set<Integer> mortal = new HashSet<>(
                script.contest()
                                .filter(contest -> !contest.championship().hasBouts())
                                .isPresent()
                        ? entrants
                        : Set.of());
        script.steps().stream().filter(Step::isFight).forEach(step -> mortal.addAll(step.actors()));
        Map<String, Number> survives = new LinkedHashMap<>();
        Map<String, Number> champion = new LinkedHashMap<>();
        Map<String, Map<String, Number>> matchups = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            survives.put(names.get(i), mortal.contains(i) ? Estimate.ofShare(survived[i], trials) : 1.0);
            if (script.contest().isPresent()) {
                champion.put(names.get(i), entrants.contains(i) ? Estimate.ofShare(titles[i], trials) : 0.0);
            }
            for (int other = 0; other < names.size() && beat.length > 0; other++) {
                if (other != i) {
                    matchups.computeIfAbsent(names.get(i), name -> new LinkedHashMap<>())
                            .put(names.get(other), Estimate.ofShare(beat[i * names.size() + other], trials));
                }
            }
        }
        Map<String, Number> items = new LinkedHashMap<>();
        for (int item = 0; item < drawn.length; item++) {
            if (drawn[item] > 0) {
                items.put(script.cast().pool().get(item).name(), Estimate.ofShare(drawnByChampion[item], drawn[item]));
            }
        }
        return new OddsResult(
                Optional.of(sampling),
                survives,
                champion,
                matchups,
                Map.of(),
                new ItemWorth(items, Map.of(), Map.of()));
    }
}
