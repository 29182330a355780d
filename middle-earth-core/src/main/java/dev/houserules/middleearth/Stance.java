package dev.houserules.middleearth;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A fighter with some conditions, and what follows from them. It remembers what it works out, since a battle meets the same few
 * stances again and again. Threads may share it without a lock: what it remembers is immutable, and can be worked out again.
 */
final class Stance {
    private static final int MOST_REMEMBERED = 32;

    /** This stance's attacks on one target, and what each one's damage is multiplied by. */
    static final class Pairing {
        final Attack[] attacks;
        final double[] shares;
        private final Stance target;
        private final DuelRules rules;

        private Pairing(Stance striker, Stance target, DuelRules rules) {
            List<Offence> offences = striker.fighter.traits.offences();
            Guard guard = target.fighter.traits.guard();
            this.target = target;
            this.rules = rules;
            this.attacks = new Attack[offences.size()];
            this.shares = new double[offences.size()];
            for (int i = 0; i < attacks.length; i++) {
                attacks[i] = new Attack(offences.get(i), guard, rules, striker.fighter.opposedRolls);
                shares[i] = striker.deals
                        * guard.takes().getOrDefault(offences.get(i).type(), 1.0);
            }
        }
    }

    private record Added(Condition condition, Stance stance) {}

    final Fighter fighter;
    final boolean skips;

    /** For each blow of a turn, the index of its attack. */
    final int[] attackOfBlow;

    /** For each attack, what follows a blow of it that lands. */
    final Effect[][] afterHit;

    private final double deals;
    private final int key;
    private final @Nullable Pairing[] pairings = new Pairing[MOST_REMEMBERED];
    private final @Nullable Added[] added = new Added[MOST_REMEMBERED];

    Stance(Fighter fighter) {
        this(fighter, 1, false, fighter.name().hashCode());
    }

    private Stance(Fighter fighter, double deals, boolean skips, int key) {
        List<Offence> offences = fighter.traits.offences();
        this.fighter = fighter;
        this.deals = deals;
        this.skips = skips;
        this.key = key;
        this.attackOfBlow = IntStream.range(0, offences.size())
                .flatMap(attack ->
                        IntStream.range(0, offences.get(attack).blows()).map(blow -> attack))
                .toArray();
        this.afterHit = offences.stream().map(BuiltInEffects::afterHit).toArray(Effect[][]::new);
    }

    /** A condition is an item that is held for a while, so it is added as items are, within the same bounds. */
    Stance with(Condition condition) {
        int at = placeOf(condition.hashCode());
        Added known = added[at];
        if (known == null || !known.condition.equals(condition)) {
            known = new Added(
                    condition,
                    new Stance(
                            fighter.with(condition.item),
                            deals * condition.deals(),
                            skips || condition.skips(),
                            31 * key + condition.hashCode()));
            added[at] = known;
        }
        return known.stance;
    }

    @SuppressWarnings("ReferenceEquality") // A stance has no other equality.
    Pairing against(Stance target, DuelRules rules) {
        int at = placeOf(target.key);
        Pairing known = pairings[at];
        if (known == null || known.target != target || (known.rules != rules && !known.rules.equals(rules))) {
            known = new Pairing(this, target, rules);
            pairings[at] = known;
        }
        return known;
    }

    private static int placeOf(int key) {
        return (key * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(MOST_REMEMBERED - 1);
    }
}
