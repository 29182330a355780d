package dev.houserules.scenarios.internal.games.middleearth.cast;

import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Warns when one character's best to-hit roll may fall short of another's worst evasion roll. It follows each
 * character's two numbers through the unluckiest draws and the steps, so it never compares every pair.
 */
public final class AimCheck {
    private final List<Cast.Role> roles;
    private final Peak shortfall;
    private final Peak evasion;

    public AimCheck(Cast cast) {
        roles = cast.roles();
        shortfall = new Peak(
                cast, fighter -> -bestToHit(fighter), added -> -added.toHit().max());
        evasion = new Peak(
                cast,
                fighter -> fighter.evasion().min(),
                added -> added.evasion().min());
    }

    private static int bestToHit(Fighter fighter) {
        return fighter.attacks().stream()
                .mapToInt(attack -> attack.toHit().orElseThrow().max())
                .max()
                .orElseThrow();
    }

    public void gains(int character, List<Item> items, int drawn) {
        shortfall.gains(character, items, drawn);
        evasion.gains(character, items, drawn);
    }

    public void gives(int giver, int receiver, List<Item> items) {
        shortfall.loses(giver, items);
        evasion.loses(giver, items);
        gains(receiver, items, 0);
    }

    /** Names only the pair with the widest gap. It is among the two worst strikers and the two best evaders. */
    public void warn(Faults faults) {
        record Pair(int striker, int target) {}
        ToLongFunction<Pair> gap = pair -> shortfall.highest[pair.striker()] + evasion.highest[pair.target()];
        List<Integer> targets = evasion.topTwo();
        shortfall.topTwo().stream()
                .flatMap(striker -> targets.stream().map(target -> new Pair(striker, target)))
                .filter(pair -> pair.striker() != pair.target() && gap.applyAsLong(pair) > 0)
                .max(Comparator.comparingLong(gap))
                .ifPresent(pair -> faults.warn(roles.get(pair.striker()).at(), message(pair.striker(), pair.target())));
    }

    private String message(int striker, int target) {
        return Words.quote(roles.get(striker).fighter().name()) + " may be unable to hit "
                + Words.quote(roles.get(target).fighter().name()) + ", except by a critical hit: a `to-hit` of at most "
                + -shortfall.highest[striker] + " never reaches an `evasion` of at least " + evasion.highest[target];
    }

    /** The highest that one number can get for each character. */
    private static final class Peak {
        final long[] highest;
        private final long[] now;
        private final ToIntFunction<Modifiers> added;

        /** The most that a draw of each size can add. */
        private final long[] drawn;

        Peak(Cast cast, ToIntFunction<Fighter> own, ToIntFunction<Modifiers> added) {
            this.added = added;
            int bestGem = cast.catalogue().gems().values().stream()
                    .map(Gem::modifiers)
                    .mapToInt(added)
                    .max()
                    .orElse(0);
            int[] pool = cast.pool().stream()
                    .mapToInt(item -> added.applyAsInt(item.modifiers()) + (item instanceof Glove ? bestGem : 0))
                    .sorted()
                    .toArray();
            drawn = new long[pool.length + 1];
            for (int count = 1; count <= pool.length; count++) {
                drawn[count] = drawn[count - 1] + pool[pool.length - count];
            }
            now = cast.roles().stream()
                    .mapToLong(role -> own.applyAsInt(role.fighter()) + mostDrawn(role.randomItems()))
                    .toArray();
            highest = now.clone();
        }

        void gains(int character, List<Item> items, int count) {
            change(character, sum(items) + mostDrawn(count));
        }

        void loses(int character, List<Item> items) {
            change(character, -sum(items));
        }

        List<Integer> topTwo() {
            return IntStream.range(0, highest.length)
                    .boxed()
                    .sorted(Comparator.comparingLong(character -> -highest[character]))
                    .limit(2)
                    .toList();
        }

        private void change(int character, long amount) {
            now[character] += amount;
            highest[character] = Math.max(highest[character], now[character]);
        }

        private long sum(List<Item> items) {
            return items.stream()
                    .mapToLong(item -> added.applyAsInt(item.modifiers()))
                    .sum();
        }

        /** A draw larger than the pool is a fault, which is reported elsewhere. */
        private long mostDrawn(int count) {
            return drawn[Math.min(count, drawn.length - 1)];
        }
    }
}
