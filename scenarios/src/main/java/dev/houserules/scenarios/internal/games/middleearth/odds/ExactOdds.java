package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Lists;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.ChampionshipOdds;
import dev.houserules.middleearth.DuelOdds;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.games.middleearth.odds.Loadouts.Loadout;
import dev.houserules.scenarios.internal.games.middleearth.steps.BattleSpec;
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
import java.util.SortedMap;
import java.util.TreeMap;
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

    /** By number. */
    private final SortedMap<Integer, BattleFigures> battles = new TreeMap<>();

    /** The general solver's work, which waits until nothing else can put the odds out of reach. */
    private final List<Runnable> unsolved = new ArrayList<>();

    private int battlesSeen;
    private long tried;
    private boolean triedHeadToHead;

    ExactOdds(EncounterScript script) {
        this.script = script;
        this.dealt = Loadouts.deal(script.cast());
        this.characters = new ArrayList<>(dealt);
        this.world = new World(dealt.stream().map(Loadouts::any).toArray(Fighter[]::new), NO_DRAWS, 0);
    }

    /** Without {@code headToHead} there are no matchups and no duels. */
    OddsResult solve(boolean headToHead) {
        script.cast().names().all().forEach(name -> survives.put(name, 1.0));
        script.steps().forEach(this::play);
        ItemWorth worth = script.tournament().map(this::titles).orElse(ItemWorth.NONE);
        unsolved.forEach(Runnable::run);
        Stream.of(world.fighters)
                .filter(fighter -> !fighter.isAlive())
                .forEach(fighter -> survives.put(fighter.name(), 0.0));
        HeadToHead pairs = headToHead ? headToHead() : HeadToHead.NONE;
        return new OddsResult(
                Optional.empty(),
                survives,
                champion,
                pairs.matchups(),
                pairs.duels(),
                worth,
                List.copyOf(battles.values()),
                script.hasEncounters());
    }

    /** Every pair as dealt, whatever the steps and the tournament do. */
    HeadToHead headToHead() {
        triedHeadToHead = true;
        return HeadToHead.exact(knockout()
                .matchups(chances(dealt))
                .orElseThrow(() -> arePlain(dealt) ? overBudget() : pastSolver("the table of matchups")));
    }

    /** Whether a failure came as late as the matchups, which are solved last. */
    boolean triedHeadToHead() {
        return triedHeadToHead;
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
            if (step.battle().isPresent()) {
                throw new OutOfReach("battle " + (battlesSeen + 1) + " follows a random step");
            }
            uncertain.addAll(actors);
        } else if (step.isFight()) {
            fight(step, actors);
        } else if (step.battle().isPresent()) {
            battle(step, step.battle().get(), actors);
        } else if (!playsOnEachLoadout(step, actors)) {
            uncertain.addAll(actors);
        }
    }

    private void fight(Step step, List<Integer> actors) {
        List<Loadouts> sides = actors.stream().map(characters::get).toList();
        if (sides.size() < 2 || !sides.stream().allMatch(side -> side.any().isAlive())) {
            return; // The rules refuse it, whatever the items.
        }
        if (!arePlain(sides)) {
            fightWithEffects(step, actors, sides);
        } else if (sides.stream().anyMatch(Loadouts::isRandom)) {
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

    /** Such a duel may be a stalemate, so whoever does not lose survives. */
    private void fightWithEffects(Step step, List<Integer> actors, List<Loadouts> sides) {
        if (sides.stream().noneMatch(Loadouts::isRandom) && playsOnEachLoadout(step, actors)) {
            return;
        }
        String first = sides.get(0).any().name();
        String second = sides.get(1).any().name();
        Mixture<List<Fighter>> ways = Mixture.of(sides);
        uncertain.addAll(actors);
        unsolved.add(() -> {
            Mixture<DuelOdds> odds = ways.map(pair -> script.duel(pair.get(0), pair.get(1))
                    .odds()
                    .orElseThrow(() -> pastSolver("the duel of " + first + " and " + second)));
            survives.put(first, odds.chance(duel -> opposite(duel.secondWins())));
            survives.put(second, odds.chance(duel -> opposite(duel.firstWins())));
        });
    }

    /** However small a chance is, its opposite is not certain. */
    private static double opposite(double chance) {
        return chance == 0 ? 1 : Math.min(1 - chance, Math.nextDown(1.0));
    }

    private void battle(Step step, BattleSpec spec, List<Integer> actors) {
        int number = ++battlesSeen;
        ExactBattle battle = new ExactBattle(number, spec, world.fighters);
        try {
            spec.battle(world.fighters);
        } catch (IllegalStepException whateverTheItems) {
            battles.put(number, battle.refused());
            return;
        }
        List<Integer> living =
                actors.stream().filter(actor -> world.fighters[actor].isAlive()).toList();
        List<Loadouts> fighters = living.stream().map(characters::get).toList();
        if (fighters.stream().noneMatch(Loadouts::isRandom) && playsOnEachLoadout(step, living)) {
            battles.put(
                    number,
                    battle.certain(world.battles.get(world.battles.size() - 1).orElseThrow()));
            return;
        }
        Mixture<List<Fighter>> ways = Mixture.of(fighters);
        uncertain.addAll(living);
        unsolved.add(() -> {
            BattleFigures figures = battle.solve(living, ways);
            battles.put(number, figures);
            figures.health()
                    .forEach((name, health) -> survives.put(
                            name,
                            health.spread()
                                    .orElseThrow()
                                    .between(1, Long.MAX_VALUE)
                                    .doubleValue()));
        });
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
        if (!arePlain(living)) {
            throw new OutOfReach("the tournament has fighters with effects or several attacks");
        }
        ChampionshipOdds odds = rules.oddsOverLoadouts(chances(living)).orElseThrow(ExactOdds::overBudget);
        champion.putAll(odds.champion());
        survives.putAll(odds.survives());
        return fighter -> fighter.isAlive() ? odds.championAs(fighter) : 0;
    }

    /** Between two, this is one duel to the death, which the first opens unless it loses the initiative. */
    private Championship knockout() {
        return script.rules().championship(TournamentFormat.singleElimination());
    }

    private static List<Map<Fighter, Double>> chances(List<Loadouts> entrants) {
        return entrants.stream().map(Loadouts::chances).toList();
    }

    private static boolean arePlain(List<Loadouts> characters) {
        return characters.stream()
                .flatMap(character -> character.all().stream())
                .allMatch(loadout -> loadout.fighter().isPlain());
    }

    static OutOfReach pastSolver(String what) {
        return new OutOfReach(what + " is past the limit of exact work, with too many positions to follow");
    }

    private static OutOfReach overBudget() {
        return new OutOfReach(OVER_BUDGET);
    }
}
