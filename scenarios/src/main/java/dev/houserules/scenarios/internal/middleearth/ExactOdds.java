package dev.houserules.scenarios.internal.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.ChampionshipOdds;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelOdds;
import dev.houserules.middleearth.Fighter;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Plays what is certain on the real engine, with a chance that refuses to be drawn from, and hands what is not to the
 * exact solvers.
 */
final class ExactOdds {
    /** Says why there is no exact answer. */
    static final class OutOfReach extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutOfReach(String why) {
            super(why, null, false, false);
        }
    }

    private static final String OVER_BUDGET =
            "they are past the limit of exact work, the budget of 40,000,000,000 steps";

    /** The engines take no draw for a certain outcome, so a draw means that the outcome is not one. */
    private static final Chance NO_DRAWS = () -> {
        throw new OutOfReach("items are drawn at random");
    };

    private final EncounterScript script;
    private final World world;
    private final Map<String, Double> survives = new LinkedHashMap<>();

    /** Those whose state depends on a duel that could have gone more than one way. */
    private final Set<Integer> uncertain = new HashSet<>();

    ExactOdds(EncounterScript script) {
        this.script = script;
        this.world = new World(script.cast(), NO_DRAWS);
    }

    OddsResult solve(boolean headToHead) {
        script.cast().names().all().forEach(name -> survives.put(name, 1.0));
        script.steps().forEach(this::play);
        Map<String, Double> champion = script.contest().map(this::titles).orElse(Map.of());
        Stream.of(world.fighters)
                .filter(fighter -> !fighter.isAlive())
                .forEach(fighter -> survives.put(fighter.name(), 0.0));
        return new OddsResult(
                Optional.empty(), survives, champion, headToHead ? matchups() : Map.of(), Map.of(), ItemWorth.NONE);
    }

    private void play(Step step) {
        if (!Collections.disjoint(uncertain, step.actors())) {
            if (step.isFight()) {
                throw new OutOfReach("a fight follows a random step");
            }
            uncertain.addAll(step.actors());
            return;
        }
        try {
            step.applyOrSkip(world);
        } catch (OutOfReach drew) {
            uncertain.addAll(step.actors());
            if (step.isFight()) {
                Duel duel = duel(
                        world.fighters[step.actors().get(0)],
                        world.fighters[step.actors().get(1)]);
                DuelOdds odds = duel.odds().orElseThrow(() -> new OutOfReach(OVER_BUDGET));
                survives.put(duel.first().name(), odds.firstWins());
                survives.put(duel.second().name(), odds.secondWins());
            }
        }
    }

    private Map<String, Double> titles(TournamentSpec contest) {
        if (!Collections.disjoint(uncertain, contest.entrants())) {
            throw new OutOfReach("the tournament follows a random step");
        }
        Map<String, Double> champion = new LinkedHashMap<>();
        script.cast().names().all().forEach(name -> champion.put(name, 0.0));
        try {
            contest.play(world, null).champion().ifPresent(name -> champion.put(name, 1.0));
        } catch (OutOfReach drew) {
            TournamentFormat.Kind kind = contest.rules().format().kind();
            boolean solvable =
                    kind == TournamentFormat.Kind.SINGLE_ELIMINATION || kind == TournamentFormat.Kind.STEPLADDER;
            ChampionshipOdds odds = contest.championship()
                    .odds(contest.living(world))
                    .orElseThrow(() -> new OutOfReach(
                            solvable ? OVER_BUDGET : "only single elimination and stepladders are solved exactly"));
            champion.putAll(odds.champion());
            survives.putAll(odds.survives());
        }
        return champion;
    }

    private Map<String, Map<String, Double>> matchups() {
        Map<String, Map<String, Double>> table = new LinkedHashMap<>();
        Championship tossed = script.rules()
                .championship(TournamentFormat.singleElimination())
                .withFirstStrike(Championship.FirstStrike.COIN);
        for (int i = 0; i < world.dealt.length; i++) {
            Fighter one = world.dealt[i];
            Map<String, Double> row = table.computeIfAbsent(one.name(), name -> new LinkedHashMap<>());
            for (Fighter other : List.of(world.dealt).subList(0, i)) {
                Map<String, Double> wins = duel(one, other).isStalemate()
                        ? Map.of()
                        : tossed.odds(List.of(one, other))
                                .orElseThrow(() -> new OutOfReach(OVER_BUDGET))
                                .champion();
                row.put(other.name(), wins.getOrDefault(one.name(), 0.0));
                requireNonNull(table.get(other.name())).put(one.name(), wins.getOrDefault(other.name(), 0.0));
            }
        }
        return table;
    }

    private Duel duel(Fighter first, Fighter second) {
        return script.duel(first, second);
    }
}
