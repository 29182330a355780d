package dev.houserules.middleearth;

import java.util.Arrays;
import java.util.function.Function;
import java.util.HashMap;
import java.util.stream.IntStream;
import java.util.LinkedHashMap;
import java.util.Map;
import dev.houserules.chance.Dice;
import java.nio.DoubleBuffer;

/** Wounds among many loadouts. Those that strike alike or defend alike share the work, as do attacks of one shape. */
final class SharedWounds implements Wounds {
    /** Limits on memory, in numbers held. */
    private static final int MOST_IN_TABLES = 8_000_000;

    private static final int MOST_REMEMBERED = 1_000_000;
    private static final int MOST_HEALTH = 2_000_000;

    /** What the objects around an array cost, in numbers. */
    private static final int ENTRY = 24;

    /** A step counts this many times, which keeps the longest solve to seconds: sampling these problems is quick. */
    private static final int STEP_COST = 2;

    private record Offence(Dice attack, Dice toHit, double hitChance, double critChance, int blows) {}

    private record Guard(int defense, Dice evasion, int fullHealth) {}

    private record Tabled(Damage damage, DamageSums sums) {}

    @SuppressWarnings("ArrayRecordComponent") // Two healths are the same only if they are one array.
    private record Start(double[] health, int pairing) {}

    private final Roster roster;

    /** For each loadout, the first that strikes as it does, and the first that defends as it does. */
    private final int[] strikesLike;

    private final int[] defendsLike;
    private final Map<Dice, double[]> rolls = new HashMap<>();
    private final Map<Integer, double[]> certain = new HashMap<>();
    private final Map<Integer, Tabled> byPairing = new HashMap<>();
    private final Map<DoubleBuffer, DamageSums> byShape = new LinkedHashMap<>();
    private final Map<Start, HealthDistribution> remembered = new HashMap<>();
    private long inDamage;
    private long inRemembered;

    SharedWounds(Roster roster) {
        this.roster = roster;
        strikesLike = firstAlike(roster,
                fighter -> new Offence(fighter.attack(), fighter.toHit(), fighter.hitChance(), fighter.critChance(), fighter.blows()));
        defendsLike = firstAlike(roster, fighter -> new Guard(fighter.defense(), fighter.evasion(), fighter.fullHealth()));
    }

    private static int[] firstAlike(Roster roster, Function<Fighter, Object> key) {
        Map<Object, Integer> first = new HashMap<>();
        int[] alike = new int[roster.loadouts()];
        Arrays.setAll(alike, loadout -> first.computeIfAbsent(key.apply(roster.fighter(loadout)), unseen -> loadout));
        return alike;
    }

    @Override
    public double[] certainly(int health) {
        return certain.computeIfAbsent(health, HealthDistribution::certainly);
    }

    @Override
    public HealthDistribution of(int target, double[] health, int striker) {
        Start start = new Start(health, pairing(striker, target));
        HealthDistribution wounds = remembered.get(start);
        if (wounds == null) {
            if (inRemembered > MOST_REMEMBERED) {
                remembered.clear();
                inRemembered = 0;
            }
            Tabled tabled = tabled(striker, target);
            wounds = new HealthDistribution(health, tabled.damage, tabled.sums);
            remembered.put(start, wounds);
            inRemembered += ENTRY + 2L * wounds.alive.length;
        }
        return wounds;
    }

    @Override
    public boolean isStalemate(int first, int second) {
        return tabled(first, second).damage.hurts() == 0 && tabled(second, first).damage.hurts() == 0;
    }

    @Override
    public boolean canAfford(double duels) {
        double[] cost = {duels * DuelSolver.OVERHEAD / STEP_COST};
        long health = IntStream.range(0, roster.loadouts()).mapToLong(this::health).sum();
        // The second test also keeps the number of a pairing within an int.
        if (health > MOST_HEALTH || roster.loadouts() > Short.MAX_VALUE || !isWithinBudget(cost[0])) {
            return false;
        }
        double each = duels / roster.pairs();
        return roster.allPairs((first, second) -> {
                    cost[0] += each * cost(first, second);
                    return isWithinBudget(cost[0]) && inDamage <= MOST_IN_TABLES;
                })
                && inDamage + byShape.values().stream().mapToDouble(DamageSums::size).sum() <= MOST_IN_TABLES
                && isWithinBudget(cost[0] + byShape.values().stream().mapToDouble(DamageSums::cost).sum());
    }

    private static boolean isWithinBudget(double steps) {
        return steps * STEP_COST <= DuelSolver.BUDGET;
    }

    private double cost(int first, int second) {
        Damage toFirst = tabled(second, first).damage;
        Damage toSecond = tabled(first, second).damage;
        // Each step of the race waits for the one before, so it takes about as long as ten others.
        double race = 10.0 * (toFirst.blows() + toSecond.blows()) * toFirst.mostHurts(health(first)) * toSecond.mostHurts(health(second));
        return race + cost(toFirst, health(first)) + cost(toSecond, health(second));
    }

    /** Reading the table, and this duel's share of taking the damage from an uncertain health. */
    private double cost(Damage damage, int health) {
        double hurts = damage.mostHurts(health);
        double spread = Math.min(hurts * damage.above().length, health);
        return hurts * spread + 2.0 * health + health * spread * roster.entrants() / roster.loadouts() / 2;
    }

    private int health(int loadout) {
        return roster.fighter(loadout).fullHealth();
    }

    private int pairing(int striker, int target) {
        return strikesLike[striker] * roster.loadouts() + defendsLike[target];
    }

    private Tabled tabled(int striker, int target) {
        Tabled tabled = byPairing.get(pairing(striker, target));
        if (tabled == null) {
            tabled = tabulate(striker, target);
            byPairing.put(pairing(striker, target), tabled);
        }
        return tabled;
    }

    private Tabled tabulate(int striker, int target) {
        Attack attack = new Attack(roster.fighter(striker), roster.fighter(target), roster.rules);
        Damage damage = Damage.of(attack, health(target), dice -> rolls.computeIfAbsent(dice, Dice::distribution));
        DamageSums sums = byShape.computeIfAbsent(DoubleBuffer.wrap(damage.above()), shape -> new DamageSums(damage));
        sums.cover(damage.least(), health(target));
        inDamage += ENTRY + Math.max(damage.above().length, attack.critDice.max() - attack.critDice.min());
        return new Tabled(damage, sums);
    }
}
