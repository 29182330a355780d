package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.ChampionshipOdds;
import dev.houserules.middleearth.DuelLength;
import dev.houserules.middleearth.DuelOdds;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.middleearth.odds.Loadouts.Loadout;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.Step;
import dev.houserules.scenarios.internal.games.middleearth.steps.TournamentSpec;
import dev.houserules.scenarios.internal.games.middleearth.steps.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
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

    /** How many loadouts, or pairs of them, all the steps together may be tried on. */
    private static final int MOST_TRIED = 200_000;

    /** The engines take no draw for a certain outcome, so a draw means that the outcome is not one. */
    private static final Chance NO_DRAWS = () -> {
        throw new OutOfReach("items are drawn at random");
    };

    private final EncounterScript script;
    private final List<Loadouts> dealt;
    private final List<Loadouts> characters;

    /** Holds one loadout of each character. */
    private final World world;

    private final Map<String, Double> survives = new LinkedHashMap<>();
    private final Map<String, Double> champion = new LinkedHashMap<>();

    /** Those whose state depends on more than the items that they were dealt, such as on a duel. */
    private final Set<Integer> uncertain = new HashSet<>();

    private long tried;

    ExactOdds(EncounterScript script) {
        this.script = script;
        this.dealt = Loadouts.deal(script.cast());
        this.characters = new ArrayList<>(dealt);
        this.world = new World(dealt.stream().map(Loadouts::any).toArray(Fighter[]::new), NO_DRAWS, 0);
    }

    /** Without {@code headToHead} there are no matchups and no duels, which are about half the work. */
    OddsResult solve(boolean headToHead) {
        script.cast().names().all().forEach(name -> survives.put(name, 1.0));
        script.steps().forEach(this::play);
        ItemWorth worth = script.tournament().map(this::titles).orElse(ItemWorth.NONE);
        Stream.of(world.fighters)
                .filter(fighter -> !fighter.isAlive())
                .forEach(fighter -> survives.put(fighter.name(), 0.0));
        Map<String, Map<String, Double>> matchups = new LinkedHashMap<>();
        Map<String, Map<String, DuelFigures>> duels = new LinkedHashMap<>();
        if (headToHead) {
            knockout()
                    .matchups(chances(dealt))
                    .orElseThrow(ExactOdds::overBudget)
                    .forEach((name, row) -> {
                        matchups.put(name, new LinkedHashMap<>(Maps.transformValues(row, DuelOdds::firstWins)));
                        duels.put(name, figures(row));
                    });
        }
        return new OddsResult(Optional.empty(), survives, champion, matchups, duels, worth);
    }

    /** Throws {@link OutOfReach} if {@link #solve} would. The usual case, a tournament of everyone as dealt, needs no solving. */
    void requireSolvable(boolean headToHead) {
        script.steps().forEach(this::play);
        TournamentSpec tournament = script.tournament().orElse(null);
        if (tournament != null
                && living(tournament).equals(dealt)
                && dealt.size() > 1
                && tournament.championship().canSolve(chances(dealt))) {
            return;
        }
        script.tournament().ifPresent(this::titles);
        if (headToHead && knockout().matchups(chances(dealt)).isEmpty()) {
            throw overBudget();
        }
    }

    private void play(Step step) {
        List<Integer> actors = step.actors().stream().distinct().toList();
        if (!Collections.disjoint(uncertain, actors)) {
            if (step.isFight()) {
                throw new OutOfReach("a fight follows a random step");
            }
            uncertain.addAll(actors);
        } else if (step.isFight()) {
            fight(step, actors);
        } else if (!playsOnEachLoadout(step, actors)) {
            uncertain.addAll(actors);
        }
    }

    private void fight(Step step, List<Integer> actors) {
        List<Loadouts> sides = actors.stream().map(characters::get).toList();
        if (sides.size() < 2 || !sides.stream().allMatch(side -> side.any().isAlive())) {
            return; // The rules refuse it, whatever the items.
        }
        if (sides.stream().anyMatch(Loadouts::isRandom)) {
            if (!canTry(sides)) {
                throw overBudget();
            }
            survives.putAll(knockout()
                    .oddsOverLoadouts(chances(sides))
                    .orElseThrow(ExactOdds::overBudget)
                    .survives());
            uncertain.addAll(actors);
        } else if (!playsOnEachLoadout(step, actors)) {
            Fighter first = sides.get(0).any();
            Fighter second = sides.get(1).any();
            DuelOdds odds = script.duel(first, second).odds().orElseThrow(ExactOdds::overBudget);
            survives.put(first.name(), odds.firstWins());
            survives.put(second.name(), odds.secondWins());
            uncertain.addAll(actors);
        }
    }

    /** Plays a step, unless it takes a draw, or what it does to one actor depends on the other's items. */
    private boolean playsOnEachLoadout(Step step, List<Integer> actors) {
        List<Loadouts> before = actors.stream().map(characters::get).toList();
        if (before.stream().anyMatch(Loadouts::isRandom) && !canTry(before)) {
            return false;
        }
        IdentityHashMap<Loadout, Fighter> after = new IdentityHashMap<>();
        for (List<Loadout> loadouts :
                Lists.cartesianProduct(before.stream().map(Loadouts::all).toList())) {
            for (int i = 0; i < actors.size(); i++) {
                world.fighters[actors.get(i)] = loadouts.get(i).fighter();
            }
            try {
                step.applyOrSkip(world);
            } catch (OutOfReach drew) {
                return false;
            }
            for (int i = 0; i < actors.size(); i++) {
                Fighter now = world.fighters[actors.get(i)];
                Fighter earlier = after.put(loadouts.get(i), now);
                if (earlier != null && !earlier.equals(now)) {
                    return false;
                }
            }
        }
        for (int actor : actors) {
            characters.set(
                    actor,
                    new Loadouts(characters.get(actor).all().stream()
                            .map(loadout -> loadout.with(Objects.requireNonNull(after.get(loadout))))
                            .toList()));
        }
        return true;
    }

    private boolean canTry(List<Loadouts> actors) {
        tried += actors.stream().mapToLong(actor -> actor.all().size()).reduce(1, (a, b) -> a * b);
        return tried <= MOST_TRIED;
    }

    private ItemWorth titles(TournamentSpec tournament) {
        List<Loadouts> living = living(tournament);
        script.cast().names().all().forEach(name -> champion.put(name, 0.0));
        boolean itemsMatter = living.size() > 1 && living.stream().anyMatch(Loadouts::isRandom);
        ToDoubleFunction<Fighter> title = !itemsMatter && playsWithoutADraw(tournament)
                ? fighter -> champion.getOrDefault(fighter.name(), 0.0)
                : solveTitles(tournament.championship(), living);
        ExactWorth worth = new ExactWorth(script.cast());
        tournament.entrants().stream().sorted().forEach(entrant -> worth.add(characters.get(entrant), title));
        return worth.worth();
    }

    private List<Loadouts> living(TournamentSpec tournament) {
        if (!Collections.disjoint(uncertain, tournament.entrants())) {
            throw new OutOfReach("the tournament follows a random step");
        }
        return tournament.entrants().stream()
                .map(characters::get)
                .filter(entrant -> entrant.any().isAlive())
                .toList();
    }

    private boolean playsWithoutADraw(TournamentSpec tournament) {
        try {
            tournament.play(world, null).champion().ifPresent(name -> champion.put(name, 1.0));
            return true;
        } catch (OutOfReach drew) {
            return false;
        }
    }

    /** Returns each loadout's chance of the title. */
    private ToDoubleFunction<Fighter> solveTitles(Championship rules, List<Loadouts> living) {
        TournamentFormat.Kind kind = rules.format().kind();
        if (kind != TournamentFormat.Kind.SINGLE_ELIMINATION && kind != TournamentFormat.Kind.STEPLADDER) {
            throw new OutOfReach("only single elimination and stepladders are solved exactly");
        }
        ChampionshipOdds odds = rules.oddsOverLoadouts(chances(living)).orElseThrow(ExactOdds::overBudget);
        champion.putAll(odds.champion());
        survives.putAll(odds.survives());
        return fighter -> fighter.isAlive() ? odds.championAs(fighter) : 0;
    }

    /** A view, because the lengths of the duels take longer to work out than their winners, and are seldom read. */
    private static Map<String, DuelFigures> figures(Map<String, DuelOdds> row) {
        return Maps.transformValues(Maps.filterValues(row, odds -> odds.length().isPresent()), odds -> {
            DuelLength length = odds.length().orElseThrow();
            return DuelFigures.exact(length.mean(), length.median(), odds.firstHealthLeft(), length::overWithin);
        });
    }

    /** Between two, this is one duel to the death, which the first opens unless it loses the initiative. */
    private Championship knockout() {
        return script.rules().championship(TournamentFormat.singleElimination());
    }

    private static List<Map<Fighter, Double>> chances(List<Loadouts> entrants) {
        return entrants.stream().map(Loadouts::chances).toList();
    }

    private static OutOfReach overBudget() {
        return new OutOfReach(OVER_BUDGET);
    }
}
