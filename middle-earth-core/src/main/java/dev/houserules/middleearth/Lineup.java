package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The entrants of an exact problem. Each has one or more <em>loadouts</em>: fighters that it may turn out to be. These
 * are numbered from 0, entrant after entrant.
 */
final class Lineup {
    final DuelRules rules;

    private final List<Fighter> fighters = new ArrayList<>();
    private final double[] chances;
    private final int[] firstLoadout;

    Lineup(List<? extends Map<Fighter, Double>> entrants, DuelRules rules) {
        this.rules = rules;
        firstLoadout = new int[entrants.size() + 1];
        chances = new double[entrants.stream().mapToInt(Map::size).sum()];
        Set<String> names = new HashSet<>();
        for (int entrant = 0; entrant < entrants.size(); entrant++) {
            add(entrants.get(entrant));
            firstLoadout[entrant + 1] = fighters.size();
            if (!names.add(name(entrant))) {
                throw fighter(from(entrant)).refuse(IllegalStepException.Reason.SAME_CHARACTER, " is entered twice");
            }
        }
    }

    static Lineup of(List<Fighter> entrants, DuelRules rules) {
        return new Lineup(entrants.stream().map(fighter -> Map.of(fighter, 1.0)).toList(), rules);
    }

    private void add(Map<Fighter, Double> loadouts) {
        checkArgument(!loadouts.isEmpty(), "an entrant needs at least one loadout");
        String name = loadouts.keySet().iterator().next().name();
        double total = loadouts.values().stream().mapToDouble(chance -> chance).sum();
        checkArgument(Math.abs(total - 1) < 1e-9, "the chances of %s's loadouts add up to %s, not 1", name, total);
        loadouts.forEach((fighter, chance) -> {
            checkArgument(fighter.name().equals(name), "%s cannot be a loadout of %s", fighter, name);
            checkArgument(chance > 0, "a loadout of %s has a chance of %s; it must be above 0", name, chance);
            fighter.checkAlive();
            chances[fighters.size()] = Probabilities.keepPossible(chance / total);
            fighters.add(fighter);
        });
    }

    int entrants() {
        return firstLoadout.length - 1;
    }

    int loadouts() {
        return fighters.size();
    }

    /** Whether any entrant has more than one loadout. */
    boolean isRandom() {
        return loadouts() > entrants();
    }

    boolean isPlain() {
        return fighters.stream().allMatch(Fighter::isPlain);
    }

    boolean isPlain(int entrant) {
        return fighters.subList(from(entrant), to(entrant)).stream().allMatch(Fighter::isPlain);
    }

    /** An entrant's first loadout. */
    int from(int entrant) {
        return firstLoadout[entrant];
    }

    /** One past an entrant's last loadout. */
    int to(int entrant) {
        return firstLoadout[entrant + 1];
    }

    String name(int entrant) {
        return fighter(from(entrant)).name();
    }

    Fighter fighter(int loadout) {
        return fighters.get(loadout);
    }

    double chance(int loadout) {
        return chances[loadout];
    }

    /** How many pairs of loadouts could meet. */
    double pairs() {
        double pairs = 0;
        for (int entrant = 0; entrant < entrants(); entrant++) {
            pairs += (double) (to(entrant) - from(entrant)) * from(entrant);
        }
        return pairs;
    }

    /** Whether a test holds for every pair of loadouts that could meet. It stops at the first that fails. */
    boolean allPairs(PairTest test) {
        for (int entrant = 1; entrant < entrants(); entrant++) {
            for (int first = from(entrant); first < to(entrant); first++) {
                for (int second = 0; second < from(entrant); second++) {
                    if (!test.holds(first, second)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    interface PairTest {
        boolean holds(int first, int second);
    }

    DuelSolver.Opening opening(int first, int second, double firstOnTie) {
        return DuelSolver.Opening.of(
                fighter(first)
                        .opposedRolls
                        .of(fighter(first).initiative(), fighter(second).initiative()),
                firstOnTie);
    }

    Duel duelAtFullHealth(int first, int second) {
        return new Duel(restored(first), restored(second), rules);
    }

    private Fighter restored(int loadout) {
        return fighter(loadout).withHealth(fighter(loadout).fullHealth());
    }
}
