package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Wounds among many loadouts. Those that strike alike or defend alike share the work, as do attacks of one shape. */
final class SharedWounds implements Wounds {
    /** Limits on memory, in numbers held. */
    private static final int MOST_IN_TABLES = 15_000_000;

    private static final int MOST_REMEMBERED = 1_000_000;
    private static final int MOST_HEALTH = 2_000_000;

    /** What the objects around an array cost, in numbers. */
    private static final int ENTRY = 24;

    /** A step counts this many times, which keeps the longest solve to seconds: sampling these problems is quick. */
    private static final int STEP_COST = 2;

    private record Tabled(Damage damage, DamageSums sums) {}

    @SuppressWarnings("ArrayRecordComponent") // Two healths are the same only if they are one array.
    private record Start(double[] health, int pairing) {}

    private final Lineup lineup;

    /** For each loadout, the numbers of its offence and its guard. */
    private final int[] offenceOf;

    private final int[] guardOf;
    private final Map<Dice, double[]> rolls = new HashMap<>();
    private final Map<Integer, double[]> certain = new HashMap<>();
    private final int guards;

    /** By offence, then guard. A row is empty until it is needed. */
    private final @Nullable Tabled[][] byPairing;

    private final Map<DoubleBuffer, DamageSums> byShape = new LinkedHashMap<>();
    private final Map<Start, HealthDistribution> remembered = new HashMap<>();
    private long inDamage;
    private long inRemembered;

    SharedWounds(Lineup lineup) {
        this.lineup = lineup;
        offenceOf = numbered(lineup, fighter -> fighter.traits.offence());
        guardOf = numbered(lineup, fighter -> fighter.traits.guard());
        guards = Arrays.stream(guardOf).max().orElse(0) + 1;
        byPairing = new Tabled[lineup.loadouts()][0];
    }

    private static int[] numbered(Lineup lineup, Function<Fighter, Object> key) {
        Map<Object, Integer> numbers = new HashMap<>();
        int[] alike = new int[lineup.loadouts()];
        Arrays.setAll(
                alike,
                loadout -> numbers.computeIfAbsent(key.apply(lineup.fighter(loadout)), unseen -> numbers.size()));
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
        return tabled(first, second).damage.hurts() == 0
                && tabled(second, first).damage.hurts() == 0;
    }

    @Override
    public boolean canAfford(double duels) {
        double[] cost = {duels * DuelSolver.OVERHEAD / STEP_COST};
        long health =
                IntStream.range(0, lineup.loadouts()).mapToLong(this::health).sum();
        // The second test also keeps the number of a pairing within an int.
        if (health > MOST_HEALTH || lineup.loadouts() > Short.MAX_VALUE || !isWithinBudget(cost[0])) {
            return false;
        }
        double each = duels / lineup.pairs();
        return lineup.allPairs((first, second) -> {
                    cost[0] += each * cost(first, second);
                    return isWithinBudget(cost[0]) && inDamage <= MOST_IN_TABLES;
                })
                && inDamage
                                + byShape.values().stream()
                                        .mapToDouble(DamageSums::size)
                                        .sum()
                        <= MOST_IN_TABLES
                && isWithinBudget(cost[0]
                        + byShape.values().stream()
                                .mapToDouble(DamageSums::cost)
                                .sum());
    }

    private static boolean isWithinBudget(double steps) {
        return steps * STEP_COST <= DuelSolver.BUDGET;
    }

    private double cost(int first, int second) {
        Damage toFirst = tabled(second, first).damage;
        Damage toSecond = tabled(first, second).damage;
        // Each step of solving the duel needs the result of the one before, which makes it about ten times slower.
        double race = 10.0
                * (toFirst.blows() + toSecond.blows())
                * toFirst.mostHurts(health(first))
                * toSecond.mostHurts(health(second));
        return race + cost(toFirst, health(first)) + cost(toSecond, health(second));
    }

    /** Reading the table, and this duel's share of taking the damage from an uncertain health. */
    private double cost(Damage damage, int health) {
        double hurts = damage.mostHurts(health);
        double spread = Math.min(hurts * damage.above().length, health);
        return hurts * spread + 2.0 * health + health * spread * lineup.entrants() / lineup.loadouts() / 2;
    }

    private int health(int loadout) {
        return lineup.fighter(loadout).fullHealth();
    }

    private int pairing(int striker, int target) {
        return offenceOf[striker] * guards + guardOf[target];
    }

    private Tabled tabled(int striker, int target) {
        if (byPairing[offenceOf[striker]].length == 0) {
            byPairing[offenceOf[striker]] = new Tabled[guards];
            inDamage += guards / 2;
        }
        @Nullable Tabled[] row = byPairing[offenceOf[striker]];
        Tabled tabled = row[guardOf[target]];
        if (tabled == null) {
            tabled = tabulate(striker, target);
            row[guardOf[target]] = tabled;
        }
        return tabled;
    }

    private Tabled tabulate(int striker, int target) {
        Attack attack = Attack.of(lineup.fighter(striker), lineup.fighter(target), lineup.rules);
        Damage damage = Damage.of(attack, health(target), dice -> rolls.computeIfAbsent(dice, Dice::distribution));
        DamageSums sums = byShape.computeIfAbsent(DoubleBuffer.wrap(damage.above()), shape -> new DamageSums(damage));
        sums.cover(damage.least(), health(target));
        inDamage += ENTRY + Math.max(damage.above().length, attack.critDice.max() - attack.critDice.min());
        return new Tabled(damage, sums);
    }
}
